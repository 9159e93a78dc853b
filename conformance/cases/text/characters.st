"Characters know Unicode's categories and cases."
({$a. $ . Character cr. Character value: 0. Character value: 2. $é} collect: [:c | c storeString]) printNl.
('aZé×ßЖж中٣_ 𝒜' select: [:c | c isLetter]) printNl.
('aZéÉЖж中ĀāŹźǅ' select: [:c | c isUppercase]) printNl.
('aZéÉЖж中ĀāŹźǅ' select: [:c | c isLowercase]) printNl.
('az{`éÿ÷ßжāźǅ𐐨' asUppercase) printNl.
('AZ[@ÉŸ×ЖĀŹǅ𐐀' asLowercase) printNl.
('09azAZ/:٣９𝟡²' asArray collect: [:c | c digitValue]) printNl.
('Aa1 €+(«中' asArray collect: [:c | c generalCategory]) printNl.
(#(16r378 16rD800 16rE000 16r10FFFF) collect: [:c | c asCharacter generalCategory]) printNl.
((0 to: 200) select: [:c | c asCharacter isSeparator]) printNl.
($a to: $e) printNl.
([Character value: 16r110000] on: Error do: [:e | e messageText]) printNl.

"Sets of characters."
((CharacterSet withAll: 'жbaЖab') asString) printNl.
('a b' select: [:c | CharacterSet nonSeparators includes: c]) printNl.
('abж' asCharacterSet = 'жba' asCharacterSet) printNl.
