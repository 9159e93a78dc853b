"Classes, methods, variables and the stack, found by name in a program that never mentions some of them."
Object subclass: Animal [
    | name legs |
    <comment: 'I am alive.'>
    <category: 'Zoo'>
    Census := 7.
    speak [ <sound: 'generic' volume: 1> <category: 'talking'> ^'...' ]
    rename: aString [ name := aString ]
    where [ ^thisContext ]
    whereInBlock [ ^[thisContext] value ]
    caller [ ^self where sender ]
]
Animal subclass: Bird [
    | wings |
    speak [ <sound: 'tweet' volume: 2> ^'tweet' ]
]
Bird subclass: Owl [ speak [ ^'hoot' ] ]
Animal subclass: Fish [ ]
| bird |

(Animal allSubclasses collect: [:each | each name]) asArray sort printNl.
((Animal withAllSubclasses collect: [:each | each new speak]) asArray sort) printNl.
(Owl allSuperclasses collect: [:each | each name]) asArray printNl.
(Bird class subclasses collect: [:each | each name]) printNl.
{Animal category asString. Animal comment. Animal class soleInstance name. Animal classSide isMeta} printNl.

{Bird instVarNames. Bird allInstVarNames. Bird instSize} printNl.
{Bird isVariable. Array isVariable. Array isPointers. ByteArray isBytes. ByteArray isPointers} printNl.
bird := Bird new.
bird instVarNamed: #legs put: 2; instVarNamed: 'wings' put: 'wide'; perform: ('re' , 'name:') asSymbol with: 'Polly'.
((1 to: 3) collect: [:index | bird instVarAt: index]) printNl.
(Bird allSlots collect: [:each | each read: bird]) printNl.
{Animal classVarNames. Animal classVarNamed: 'Census'} printNl.

Animal selectors sort printNl.
{Fish includesSelector: #speak. Fish canUnderstand: #speak. bird respondsTo: #rename:. bird respondsTo: #fly} printNl.
(Owl whichClassIncludesSelector: #rename:) printNl.
(Animal >> #speak) printNl.
{(Animal >> #speak) protocol asString. (Animal >> #rename:) argumentNames} printNl.
((Pragma allNamed: #sound:volume: from: Owl to: Animal) collect: [:each | each arguments]) printNl.

((Smalltalk at: ('O' , 'wl') asSymbol) new speak) printNl.
{Smalltalk includesKey: #Nowhere. Smalltalk at: #Nowhere ifAbsent: [0]. Smalltalk hasClassNamed: 'Fish'} printNl.
(Smalltalk classNamed: 'Fish class') printNl.
Smalltalk at: ('Ke' , 'eper') asSymbol put: 5.
{Smalltalk globals at: #Keeper. Smalltalk removeKey: #Keeper. Smalltalk includesKey: #Keeper} printNl.

{bird where selector. bird caller selector. bird where line. bird whereInBlock home selector} printNl.
bird whereInBlock printNl.
([bird where receiver printString] on: Error do: [:e | e class]) printNl.

"as: copies the variables that two classes share."
Object subclass: Sketch [ | key colour | initialize [ key := 7. colour := #red ] ]
Sketch extend [ shade [ <category: 'painting'> ^colour ] ]
(Sketch new as: Association) printNl.
(Sketch protocols detect: [:each | each name = #painting]) methodSelectors printNl.
