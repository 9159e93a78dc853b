"What a running program does at the limits of docs/limits.md, and when it tries to respell a selector."
Object subclass: Wide [
    a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j k: k l: l m: m n: n o: o [ ^a + o ]
    a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j k: k l: l m: m n: n o: o p: p [ ^a + p ]
]
show := [:aBlock | (aBlock on: Error do: [:error | error messageText]) displayNl].
show value: [Wide new perform: #a:b:c:d:e:f:g:h:i:j:k:l:m:n:o: withArguments: (1 to: 15) asArray].
show value: [Wide new perform: #a:b:c:d:e:f:g:h:i:j:k:l:m:n:o:p: withArguments: (1 to: 16) asArray].
show value: [[:a :b :c :d :e :f :g :h :i :j :k :l :m :n :o :p | p] valueWithArguments: (1 to: 16) asArray].
show value: [Wide new a: 1 b: 2 c: 3 d: 4 e: 5 f: 6 g: 7 h: 8 i: 9 j: 10 k: 11 l: 12 m: 13 n: 14 o: 15 p: 16].
show value: ['1e20000' asNumber highBit].
show value: ['1e20001' asNumber].
show value: ['1s99999999' asNumber].
show value: ['1.0e99999999' asNumber].
show value: [#at:put: latin1At: 7 put: 95].
show value: [#at:put: instVarAt: 1 put: (WordArray new: 7)]
