"Each kind of C declaration that the compiler reads. It is mutated and compiled, and never run."
FFIStructure subclass: Pair [ Pair class >> fieldsDesc [ ^#(int x, y; char name[16]; struct Pair *next;) ] ]
FFIUnion subclass: Bits [ Bits class >> fieldsDesc [ ^#(float real; uint32_t bits[2]; Pair pair; Sides sides) ] <import: Types> ]
FFIPackedStructure subclass: Packed [ Packed class >> fieldsDesc [ ^#(char tag; Colour colour; Bits bits[3];) ] ]
FFIEnumeration subclass: Colour [ Colour class >> enumDecl [ ^#(red 1 green 2) ] ]
FFIOpaqueObject subclass: Handle [ close [ ^self ffiCall: #(int close_it(Handle *self)) ] ]
SharedPool subclass: Types [
    Sides := FFIArray ofType: #short size: 3.
    Area := 'long long int'.
    Age := #uint.
]
Object subclass: Calls [
    | field |
    <import: Types>
    a: x [ ^self ffiCall: #(double first(double x, unsigned long 7, float 1.5, void *NULL)) library: 'libnone.so' ]
    b: x [ ^self ffiCall: #(Pair second(Pair x, const char *field, Area 3, bool true)) module: 'none' ]
    c: x [ ^self ffiCall: #(int third(String x, ..., Age x, Colour x)) ]
    d: x [ ^self ffiCall: #(Bits *fourth(Handle **x, FFICallback x, Packed x)) fixedArgumentCount: 2 ]
    e: x [ <cCall: 'fifth' returning: #double args: #(#self #double)> ]
    Calls class >> f: x g: y [ <export: #(int64_t sixth(const char *x, double y))> ^x size ]
]
(Calls new a: 1) printNl; b: Pair new; c: 'x'; d: Packed new colour; e: Bits new pair x.
Calls new b: Handle new close; c: Colour red; d: nil; e: 2
