"Intervals of every kind of number, and the arrays that hold raw numbers."
| words signed |
((10 to: 1 by: -4) asArray) printNl.
((10 to: 1 by: -4) reversed) printNl.
((1 to: 0) reversed isEmpty) printNl.
((0 to: 1 by: 1 / 4) collect: [:each | each * 4]) printNl.
((0.0 to: 1.0 by: 0.25) asArray) printNl.
((0 to: 1 by: 0.1) size) printNl.
({(1 to: 9 by: 2) indexOf: 7. (1 to: 9 by: 2) indexOf: 6. (1 to: 9) indexOf: 'a'. (9 to: 1 by: -2) indexOf: 3}) printNl.
((1 to: (10 raisedTo: 30)) includes: (10 raisedTo: 29)) printNl.
({(1 to: 3) = #(1 2 3). #(1 2 3) = (1 to: 3). (1 to: 3) hash = #(1 2 3) hash. (1 to: 4 by: 2) = (1 to: 3 by: 2)}) printNl.
((1 to: 3) + 10) printNl.
((3 to: 1 by: -1) sorted) printNl.
((1 to: 3) copyWith: 9) printNl.
(Interval newFrom: #(2 5 8)) printNl.
([(1 to: 3) at: 0. #none] on: Error do: [:error | error class]) printNl.
([(1 to: 3) at: 1 put: 1. #none] on: Error do: [:error | error class]) printNl.
([1 to: 3 by: 0. #none] on: Error do: [:error | error class]) printNl.

(#[1 171 255] hex) printNl.
(ByteArray readHexFrom: '01abFF') printNl.
(#[1 0 0] asInteger) printNl.
({#[255 254] shortAt: 1 bigEndian: true. #[255 254] unsignedShortAt: 1 bigEndian: false}) printNl.
((ByteArray new: 4) longAt: 1 put: -2 bigEndian: false; yourself) printNl.
(#[3 1 2] sorted) printNl.
(#[1 2] = #(1 2)) printNl.
([ByteArray readHexFrom: '0g'. #none] on: Error do: [:error | error class]) printNl.
([ByteArray with: 256. #none] on: Error do: [:error | error class]) printNl.

words := WordArray with: 0 with: 16r40000000 with: 16rFFFFFFFF.
(words reversed asArray) printNl.
([words at: 1 put: 16r100000000. #none] on: Error do: [:error | error class]) printNl.
([words at: 1 put: -1. #none] on: Error do: [:error | error class]) printNl.
([words at: 4. #none] on: Error do: [:error | error class]) printNl.
signed := #(-2147483648 -1 2147483647) asIntegerArray.
(signed asArray) printNl.
([signed at: 1 put: 2147483648. #none] on: Error do: [:error | error class]) printNl.

((Float64Array with: 1 with: 0.1) asArray) printNl.
(#(0.1 3 1.0e-45) asFloatArray asArray) printNl.
(#(16777217 16777219) asFloatArray asArray truncated) printNl.
(#(1.0e39) asFloatArray first isInfinite) printNl.
(#(3 4) asFloatArray length) printNl.
([(Float64Array new: 1) at: 1 put: nil. #none] on: Error do: [:error | error class]) printNl.
