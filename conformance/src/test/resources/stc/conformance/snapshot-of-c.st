"Writes the snapshot `second` after calling C in every way that leaves a pointer behind."
Object subclass: Maths [
    Maths class >> cos: x [ ^self ffiCall: #(double cos(double x)) library: 'libm.so.6' ]
    Maths class >> sort: bytes with: callback [
        ^self ffiCall: #(void qsort(void *bytes, size_t 3, size_t 1, void *callback)) library: LibC
    ]
    Maths class >> newOrder [
        ^FFICallback signature: #(int (void *a, void *b)) block: [:a :b | (a byteAt: 1) - (b byteAt: 1)]
    ]
    Maths class >> try: aBlock [ (aBlock on: FFIError do: [:error | error messageText]) displayNl ]
]

| memory library order function |
memory := ExternalAddress fromString: 'old'.
library := ExternalLibrary named: 'libm.so.6'.
function := (library functionNamed: 'cos') signature: #(double (double x)).
order := Maths newOrder.
(Maths cos: 0.0) + (function value: 0.0).
Smalltalk snapshot: 'second' resume: [
    Maths try: [memory byteAt: 1]; try: [function value: 0.0]; try: [Maths sort: #[3 1 2] copy with: order].
    memory free.
    order free.
    Maths try: [Maths cos: 0.0]; try: [library hasSymbol: 'sin'].
    Maths try: [ | bytes | bytes := #[3 1 2] copy. Maths sort: bytes with: Maths newOrder. bytes]].
memory readString displayNl
