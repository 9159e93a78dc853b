"The everyday protocol of objects, Booleans, blocks and messages."
Object subclass: Node [
    | label next |
    label [ ^label ]
    label: anObject [ label := anObject ]
    next [ ^next ]
    next: aNode [ next := aNode ]
]
ProtoObject subclass: Ghost [
    doesNotUnderstand: aMessage [ ^aMessage ]
]
Magnitude subclass: Rank [
    | level |
    level [ ^level ]
    level: anInteger [ level := anInteger ]
    < other [ ^level < other level ]
]
| node copy count low high yes no |

{true & false. true | false. true xor: true. false eqv: false. false ==> [nil foo]. true asBit} printNl.
yes := [#yes]. no := [#no].
{true ifTrue: yes ifFalse: no. false ifTrue: yes. true and: no. false or: yes. nil ifNil: yes. 3 ifNotNil: no} printNl.
{[1] cull: 2. [:a | a] cull: 2 cull: 3. [:a :b | a + b] cull: 2 cull: 3 cull: 4} printNl.
([:a :b | {a. b}] valueWithPossibleArgs: #(1)) printNl.
([:a :b :c :d :e | a + b + c + d + e] valueWithArguments: #(1 2 3 4 5)) printNl.
count := 0.
[count := count + 1] doWhileTrue: [count < 3].
[:exit | [count := count + 1. count > 5 ifTrue: [exit value]] repeat] valueWithExit.
count printNl.

(Ghost new between: 1 and: 'two') printNl.
(Ghost new printString) selector printNl.
((Message selector: #+ argument: 4) sendTo: 3) printNl.
(MessageSend receiver: 3 selector: #max: argument: 4) value printNl.

low := Rank new level: 1. high := Rank new level: 2.
{low <= high. low >= high. (low max: high) level. (low min: high) level. low between: low and: high} printNl.

node := Node new label: 'a' copy; next: (Node new label: #b).
copy := node copy.
{copy == node. copy label == node label. copy next == node next} printNl.
copy := node deepCopy.
{copy label == node label. copy label. copy next == node next. copy next label == #b} printNl.
node next next: node.
copy := node veryDeepCopy.
{copy == node. copy next next == copy} printNl.
{nil copy. 3 deepCopy. Node copy == Node. true shallowCopy} printNl.
(Node new label: 'x') storeString displayNl.
{node identityHash = node identityHash. node hash = node identityHash. node ~~ copy. node ~= copy} printNl.

"copyFrom: also takes the indexed variables that both have."
{(Array new: 3) copyFrom: #(1 2); yourself. (ByteArray new: 1) copySameFrom: #[7 8]; yourself} printNl.
{'abc' copy copyFrom: 'é€'; yourself. '€€€' copy copyFrom: 'a'; yourself. (1 @ 2) copyFrom: #(3); yourself} printNl.
