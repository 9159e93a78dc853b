"A whole program for an empty target. It must print what it does when it is sealed."
Trait named: TLabelled [
    label [ ^'<' , self class name , '>' ]
]

Object subclass: Shape uses: TLabelled [
    Made := 0.
    Shape class >> initialize [ 'initialised' displayNl ]
    Shape class >> made [ ^Made ]
    initialize [ Made := Made + 1 ]
    area [ ^self subclassResponsibility ]
    printOn: aStream [ aStream nextPutAll: self label ]
    neverSent [ ^'a method that is never sent' ]
]

Shape subclass: Square [
    | side |
    side: aNumber [ side := aNumber ]
    area [ ^side squared ]
    printOn: aStream [ super printOn: aStream. aStream print: side ]
    a: a b: b c: c d: d e: e f: f g: g [ ^{a. b. c. d. e. f. g} ]
]

Shape subclass: Dot [
    area [ ^0 ]
    performed [ ^#performed ]
    raced [ ^1 ]
]

Object subclass: Echo [
    known [ ^'known' ]
    doesNotUnderstand: aMessage [ ^aMessage selector ]
]

Integer extend [
    asSquare [ ^Square new side: self ]
]

(Shape subclasses collect: [:each | each name]) printNl.
(Dot new respondsTo: #neverSent) printNl.
(Shape >> #neverSent) sourceCode size printNl.
3 asSquare printNl area printNl.
(4 asSquare a: 1 b: 2 c: 3 d: 4 e: 5 f: 6 g: 'seven') printNl.
(Dot new perform: ('per' , 'formed') asSymbol) printNl.
(Echo new known , Echo new area) printNl.
([Dot new perform: #missing] on: MessageNotUnderstood do: [:error | error message selector]) printNl.
(((1 to: 4) collect: [:each | | dot | dot := Dot new. [dot raced] promise]) inject: 0 into: [:sum :each | sum + each value]) printNl.
Shape made printNl.
Square selectors printNl
