"Whole matches."
| matcher long |
#('a.c' 'a|abc' 'ab' '[a-c]+' '[^a]bc' '\w{3}' '\w{,2}' '\w{2,}' '(a|b|c)*' 'a?b?c?d?' '[[:lower:]]*' ':isLetter:+' ':^isDigit:+' '^abc$')
    do: [:pattern | Transcript show: (('abc' matchesRegex: pattern) ifTrue: ['y'] ifFalse: ['n'])].
Transcript cr.
({'ABC' matchesRegexIgnoringCase: '[a-c]+'. 'A' matchesRegexIgnoringCase: '[^a]'. 'abc' prefixMatchesRegex: 'ab'. '' matchesRegex: ''}) printNl.
({']-' matchesRegex: '[]-]+'. '12:30' matchesRegex: '\d+:\d+'. 'жук' matchesRegex: '[а-я]+'. '.' matchesRegex: '\.'}) printNl.

"Groups."
matcher := '((\d+)-)+(x)?(\w*)' asRegex.
(matcher search: 'see 10-200-end.') printNl.
((1 to: matcher subexpressionCount) collect: [:index | matcher subexpression: index]) printNl.
({matcher subexpressions: 3. matcher subBeginning: 1. matcher subEnd: 1}) printNl.
({matcher search: 'none'. matcher subexpression: 1}) printNl.

"Every match."
('it''s a b2' allRegexMatches: '\b[\w'']+\b') printNl.
('baac' allRegexMatches: 'a*') printNl.
('<a><b>' allRegexMatches: '<.*?>') printNl.
('ab abc' allRegexMatches: 'a|ab|abc') printNl.
('a1 b2 ab3' allRegexMatches: '(?<=ab)\d|\w(?=2)|(?<!\w)a(?!b)') printNl.
(('a' , String lf , 'b c') allRegexMatches: '^\w') printNl.
('x12y3' allRangesOfRegexMatches: '\d+') printNl.
('a1b22' copyWithRegex: '\d+' matchesReplacedWith: '#') printNl.
('one two' copyWithRegex: '\<\w' matchesTranslatedUsing: [:each | each asUppercase]) printNl.
('a, b,c' splitOn: ', *' asRegex) printNl.

"Long text needs neither deep recursion nor exponential time."
long := String new: 50000 withAll: $a.
({long matchesRegex: '(a|b)*'. long matchesRegex: '(a*)*b'. long matchesRegex: '(a|aa)+b'. long search: 'a+b'}) printNl.

"Bad patterns."
#('(a' 'a)' '[a' '*a' 'a{2,1}' '[z-a]' 'a\' '(a)\1' ':isOdd:' '(a{1000}){1000}')
    do: [:pattern | ([pattern asRegex] on: RegexError do: [:e | e messageText]) displayNl].

{RxParser safelyParse: 'a('. 'b+' asRegex matchingRangesIn: ('bbabb' readStream next; next; yourself)} printNl.

"A search skips only the characters with which no match can start."
(#('(?<=b)c' '(?!a)\w' 'x*' '\bc|€' '$' 'x?b') collect: [:each | (each asRegex matchingRangesIn: 'abc €') first first]) printNl.

"Positions in a stream count from its start, wherever the search began."
('(b+)c' asRegex searchStream: ('bcabbc' readStream next; yourself); in: [:regex |
    {regex subBeginning: 1. regex subEnd: 2. regex subexpression: 2}]) printNl.

"CRLF is one line break, and a letter in title case matches itself."
long := 'a' , String crlf , 'b' , String crlf.
(#('^' '$' '\A' '\Z' '\z') collect: [:each | (long allRangesOfRegexMatches: each) asArray collect: [:range | range last]]) printNl.
({'ǅ' matchesRegexIgnoringCase: 'ǅ'. '\bb' asRegex search: 'ab' startingAt: 2. 'b' asRegex search: 'ab' startingAt: 9}) printNl.
