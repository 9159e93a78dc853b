"A String widens in place, and its width never shows."
| s t |
s := 'abc' copy.
t := s.
s at: 2 put: $€.
({t. t size. t isWideString. t second}) printNl.
t := s copy.
t at: 2 put: $b.
({s. t. t = 'abc'. 'abc' = t. t hash = 'abc' hash. t isWideString. t asSymbol == #abc}) printNl.
({t < 'abd'. 'ÿ' < 'Ā'. 'Ā' < 'ÿ'. 'ж' < 'жa'. 'Ȁ' > 'ǿ'}) printNl.
('x' , s , 'é' , '😀') printNl.
(String streamContents: [:out | 1 to: 20 do: [:i | out nextPut: (i = 3 ifTrue: [$ж] ifFalse: [$.])]. out << '中']) printNl.
('abcde' copy replaceFrom: 2 to: 3 with: 'xжз' startingAt: 2; yourself) printNl.
s := 'абвгд' copy.
(s replaceFrom: 2 to: 5 with: s startingAt: 1; yourself) printNl.
({s reversed. s copyFrom: 3 to: 4. s copyFrom: 3 to: 2. s sorted asArray size}) printNl.

"Searching, with every mixture of widths."
({s indexOf: $в. s indexOf: $2. 'a2' indexOf: $в. s indexOf: 3. s indexOf: $а startingAt: 9}) printNl.
({'жabab' findString: 'ab' startingAt: 3. 'abab' findString: 'ж'. 'xxabc' findString: t. s findString: ''}) printNl.
((String with: (Character value: 16r100) with: Character null) findString: (String value: 1)) printNl.
(('ж' , ('ab' repeat: 500) , 'c') findString: ('ab' repeat: 200) , 'c') printNl.
({s beginsWith: 'аа'. s endsWith: 'вг'. s endsWith: 'хаабвг'. 'жab' endsWith: 'ab'}) printNl.

"Bad indexes and elements."
{[s at: 6]. [s at: 0 put: $a]. ['ab' copy at: 3 put: $ж]. [s copyFrom: 2 to: 6]. [s replaceFrom: 1 to: 3 with: 'ab' startingAt: 1]}
    do: [:each | (each on: Error do: [:e | e class]) printNl].

"Hashing and comparing take several characters at a time, whatever the length and the width."
((0 to: 20) allSatisfy: [:size | | narrow widened |
    narrow := 'abcdefghijklmnopqrstÿ' last: size.
    widened := narrow copy.
    size > 0 ifTrue: [widened at: 1 put: $€; at: 1 put: narrow first].
    narrow hash = widened hash and: [narrow = widened and: [(1 to: size) allSatisfy: [:index | | other |
        other := narrow copy at: index put: $A; yourself.
        other < narrow and: [other ~= narrow and: [other hash ~= narrow hash]]]]]]) printNl.
{'x-12y' asInteger. '-12' asUnsignedInteger. 'none' asInteger. '٤٢' asInteger. '1234567890123456789012345678901234567890' asInteger} printNl
