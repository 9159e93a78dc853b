"Comparing."
({'a' < 'B'. 'a' compare: 'B'. 'É' compare: 'é'. 'a' compare: 'B' caseSensitive: true. 'É' sameAs: 'é'}) printNl.
(#('*' 'a*c' 'A#C' '*b' 'a*b*c*' '' 'abc#' '**c') collect: [:pattern | pattern match: 'abc']) printNl.
('*a*a*a*a*a*a*a*a*b' match: (String new: 2000 withAll: $a)) printNl.
({'Hello' includesSubstring: 'ELL' caseSensitive: false. 'Hello' includesSubstring: 'ELL'. 'a' includesSubstring: ''}) printNl.

"Splitting and joining."
('  a b  c ' substrings) printNl.
('a,b;;c' findTokens: ',;') printNl.
('a+b c' findTokens: '+ ' keep: '+') printNl.
('a--b+c' findBetweenSubstrings: #('--' $+)) printNl.
('a,,b,' splitOn: ',') printNl.
({', ' join: #(1 $b 'c' #d). $- join: #('x' 'y'). '' join: #()}) printNl.
(('a' , String crlf , 'b' , String lf , String cr , 'c' , String lf) lines) printNl.
(('a' , String crlf , 'b' , String cr) withUnixLineEndings asByteArray) printNl.
(('the quick brown fox jumpsoverthedog' withNoLineLongerThan: 9) lines) printNl.
('aLongName' splitCamelCase) printNl.

"Converting."
({' a b ' trimBoth. ' a ' trimLeft. ' a ' trimRight. '  ' trim. 'xxaxx' trimBoth: [:c | c = $x]}) printNl.
({'éa' capitalized. '' capitalized. 'AB' uncapitalized. 'a big cat' asCamelCase. ' a  b ' withSeparatorsCompacted}) printNl.
(#('12' 'x-12y3' 'abc' '1.9' '' '123456789012345678901') collect: [:each | each asInteger]) printNl.
({'ab12' numericSuffix. 'MCMXCIV' romanNumber. ' 2.5 ' asNumber. #[104 233] asString}) printNl.
({'a<b' asHTMLString. 'x xy x' copyReplaceTokens: 'x' with: 'z'. 'abc' withoutPrefix: 'a'. 'abc' withoutSuffix: 'x'}) printNl.
(String readFrom: '''it''''s'' rest') printNl.

"Formatting."
('{2} {1} \{1\}' format: #('a' 2)) printNl.
('{who}!' format: {'who' -> #you} asDictionary) printNl.
('<1s> <1p> <2?on:off> %<' expandMacrosWith: 'x' with: false) printNl.
({'7' padLeftTo: 3 with: $0. 'ab' padRightTo: 3. 'abcd' padLeftTo: 2. 'abcdefghijkl' contractTo: 8. 'abcdefgh' truncateWithElipsisTo: 5}) printNl.

"Pharo's names for the kinds of String."
({'a' isKindOf: ByteString. #a isKindOf: ByteSymbol. (WideString with: $ж) = 'ж'}) printNl.

"Literals."
'1 -2.5 $a #b:c: ''s'' "note" (3 nil) #[4] + d' parseLiterals printNl.

('a,"b,""c""",,d' findTokens: $, escapedBy: '"') printNl.
{'a::b' copyUpToSubstring: '::'. 'ab' copyUpToSubstring: 'x'. 'xaby' findAnySubstring: #('' 'y' $b) startingAt: 1} printNl.
{'a"b' escapeCharacter: $". 'a""b' unescapeCharacter: $". ('a' , String crlf) withoutTrailingNewlines} printNl.
(' a' , String tab , ' b ') withBlanksCondensed asByteArray printNl.
