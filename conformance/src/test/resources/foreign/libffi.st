"What needs libffi: calls that are decided at run time, and structures by value in callbacks."
Object subclass: C [
    ffiLibrary [ ^PartnerLibrary ]
    callMixed: f [ ^self ffiCall: #(Mixed call_mixed(FFICallback f)) ]
    printf: format with: arguments [ <cCall: 'printf' returning: #int args: #(#string #variadic)> ]
    isOpen: name [ ^(self ffiCall: #(void *dlopen(String name, int 6 "RTLD_NOW and RTLD_NOLOAD")) library: LibC) isNull not ]
]

| cos partner buffer shape narrow |
cos := (ExternalLibrary named: 'libm.so.6') functionNamed: 'cos'.
(C new isOpen: 'libffi.so.8') printNl.
{(cos returning: #double) value: 0.0. (cos signature: #(double (double))) value: 0. cos call: #(0.0) returning: 'double'} printNl.
(C new isOpen: 'libffi.so.8') printNl.
{(LibC default functionNamed: 'strlen') call: #('héllo') returning: #size_t. (LibC default functionNamed: 'abs') call: #(-3) returning: #int} printNl.
buffer := ByteArray new: 40.
((LibC default functionNamed: 'snprintf') signature: #(int (char *, size_t, const char *, ...)))
    valueWithArguments: {buffer. 40. '%ld %.1f %s %c'. -5. 2.5. 'text'. $x}.
(ExternalAddress on: buffer) readString displayNl.
partner := PartnerLibrary uniqueInstance.
((partner functionNamed: 'double_mixed') signature: #(Mixed (Mixed m)))
    in: [:f | {f value: (Mixed new weight: 1.5; count: 4). f value: (Mixed new weight: 2; count: -1)} printNl].
shape := Shape new sides: #(1 2 3); area: 7; yourself.
((partner functionNamed: 'grow_shape') call: {1. shape. 2} types: {nil. Shape. #int} returning: Shape) in: [:grown | {grown sides last. grown area} printNl].
{(partner functionNamed: 'same_int8') call: #(-3) types: #(int8) returning: #int8. (partner functionNamed: 'fail_with') call: #(9) returning: #int. LibC errno} printNl.
(C new callMixed: (FFICallback signature: #(Mixed (Pair p, int n)) block: [:p :n | Mixed new weight: p x / p y; count: n])) printNl.
narrow := FFICallback signature: #(int8 (Pair p)) block: [:p | p x - p y].
(((ExternalFunction at: narrow addressForC) signature: #(int8 (Pair p))) value: (Pair new x: 1; y: 4)) printNl.
(((ExternalFunction at: (FFICallback signature: #(float (Pair p)) block: [:p | p x / p y]) addressForC) signature: #(float (Pair p)))
    value: (Pair new x: 1; y: 4)) printNl.
(((LibC default functionNamed: 'snprintf') signature: #(int (char *, size_t, const char *, ...))) value: nil value: 0 value: 'only') printNl.
('/proc/self/maps' asFileReference contents includesSubstring: ' rwx') printNl.
narrow free.
C new printf: '%s has %d and %.2f%c' with: {'GNU'. 2. 0.5. Character lf}.
{[cos value: 0.0]. [(cos signature: #(double (double))) value]. [cos returning: #quadruple]. [LibC default functionNamed: 'no_such_function'].
 [(partner functionNamed: 'same_int8') call: #(300) types: #(int8) returning: #int8].
 [(partner functionNamed: 'negate_bits') call: {Bits new} types: {Bits} returning: Bits]} do: [:each | Check failureOf: each]
