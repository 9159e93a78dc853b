"The types of partner.c."
FFIStructure subclass: Pair [ Pair class >> fieldsDesc [ ^#(int x, y;) ] ]
FFIStructure subclass: Floats [ Floats class >> fieldsDesc [ ^#(float x; float y; float z) ] ]
FFIStructure subclass: Mixed [ Mixed class >> fieldsDesc [ ^#(double weight; int64 count;) ] ]
FFIStructure subclass: Tagged [
    Tagged class >> fieldsDesc [ ^#(char tag; double value;) ]
    Tagged class >> initialize [ self compileFields ]
    value [ "This method was automatically generated" ^handle doubleAt: 99 ]
]
FFIStructure subclass: Tiny [ Tiny class >> fieldsDesc [ ^#(char letters[3];) ] ]
SharedPool subclass: PartnerTypes [
    Sides := nil.
    Area := nil.
    Times := 3.
    PartnerTypes class >> initialize [ Sides := FFIArray ofType: #short size: 3. Area := 'long long int' ]
]
FFIStructure subclass: Shape [
    <import: PartnerTypes>
    Shape class >> fieldsDesc [ ^#(Pair corner; Sides sides; const char *name; Area area;) ]
]
FFIUnion subclass: Bits [ Bits class >> fieldsDesc [ ^#(float real; uint32_t bits;) ] ]
FFIPackedStructure subclass: Packed [ Packed class >> fieldsDesc [ ^#(char tag; int value;) ] ]
FFIStructure subclass: Node [ Node class >> fieldsDesc [ ^#(int value; struct Node *next;) ] ]
FFIEnumeration subclass: Colour [
    Colour class >> enumDecl [ ^#(red 1 green 2) ]
    Colour class >> initialize [ self initializeEnumeration ]
    Colour class >> first [ ^red ]
]

FFILibrary subclass: PartnerLibrary [
    unixLibraryName [ ^Smalltalk arguments first ]
]

Object subclass: Check [
    Check class >> failureOf: aBlock [
        ([aBlock value printString , ' was answered'] on: FFIError do: [:error | error messageText]) displayNl
    ]
]
