"What has no answer is an Error of the right class."
| big try |
big := 2 raisedTo: 70.
try := [:block | block on: Error do: [:error | error class name]].
({[1 / 0]. [1 // 0]. [1 \\ 0]. [big quo: 0]. [big rem: 0]} collect: try) printNl.
({[1.0 / 0]. [1 / 0.0]. [(1/2) / 0]. [1.5s1 / 0]. [0 raisedTo: -1]} collect: try) printNl.
([big / 0] on: ZeroDivide do: [:error | error dividend]) printNl.
([(1 // 0) + 1] on: ZeroDivide do: [:error | error resume: 41]) printNl.
({[-1 sqrt]. [-1 ln]. [2 arcSin]. [-8 raisedTo: 0.5]. [-1 factorial]} collect: try) printNl.
({[Float nan truncated]. [Float infinity rounded]. [Float infinity asFraction]} collect: try) printNl.
({[1 bitShift: big]. [1 << 2000000000]. [10 raisedTo: big]. ['1e99999999999' asNumber]} collect: try) printNl.
{1 raisedTo: big. -1 raisedTo: big + 1. 0 raisedTo: big. 0 bitShift: big. -5 bitShift: big negated} printNl.
({[1 + nil]. [1.5 < 'a']. [1 + '']. [1 bitAnd: 1.5]} collect: try) printNl.
({[5 printString: 1]. [5 printString: 37]. ['x' asNumber]. [-1 highBit]} collect: try) printNl.
