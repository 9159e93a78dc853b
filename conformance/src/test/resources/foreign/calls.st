"Declared calls and callbacks, which do the same on every target."
FFIOpaqueObject subclass: Counter [
    Counter class >> ffiLibrary [ ^PartnerLibrary ]
    open [ self ffiCall: #(void open_counter(Counter **self)) ]
    bump [ self ffiCall: #(int bump_counter(self)) ]
]

Object subclass: C [
    <import: PartnerTypes>
    | times |
    ffiLibrary [ ^PartnerLibrary ]
    int8: n [ ^self ffiCall: #(signed char same_int8(int8 n)) ]
    uint8: n [ ^self ffiCall: #(unsigned char same_uint8(uint8 n)) ]
    int16: n [ ^self ffiCall: #(short same_int16(short int n)) ]
    uint16: n [ ^self ffiCall: #(ushort same_uint16(uint16_t n)) ]
    int32: n [ ^self ffiCall: #(int same_int32(int n)) ]
    uint32: n [ ^self ffiCall: #(unsigned same_uint32(uint n)) ]
    int64: n [ ^self ffiCall: #(long long same_int64(int64 n)) ]
    uint64: n [ ^self ffiCall: #(unsigned long long same_uint64(uint64 n)) ]
    float: n [ ^self ffiCall: #(float same_float(float n)) ]
    bool: n [ ^self ffiCall: #(bool same_bool(bool n)) ]
    char: n [ ^self ffiCall: #(char same_char(char n)) ]
    string: n [ ^self ffiCall: #(String same_pointer(String n)) ]
    pointer: n [ ^self ffiCall: #(void *same_pointer(void *n)) ]
    many: i with: r [
        ^self ffiCall: #(char *many(int -1, double 2, int64 -1099511627776, float 4.5, short 5, double 6, long 7, double 8,
            char i, double 10, int 11, double 12, int 13, double 14, int64 15, float 16.5, 17.0, const char *r))
    ]
    swap: p [ ^self ffiCall: #(Pair swap_pair(Pair p)) ]
    scale: f [ ^self ffiCall: #(Floats scale_floats(Floats f, float 2)) ]
    double: m [ ^self ffiCall: #(Mixed double_mixed(Mixed m)) ]
    nextTagged: t [ ^self ffiCall: #(Tagged next_tagged(Tagged t)) ]
    reverse: t [ ^self ffiCall: #(Tiny reverse_tiny(Tiny t)) ]
    negate: b [ ^self ffiCall: #(Bits negate_bits(Bits b)) ]
    nextPacked: p [ ^self ffiCall: #(Packed next_packed(Packed p)) ]
    grow: s [ times := 10. ^self ffiCall: #(Shape grow_shape(Times, Shape s, int times)) ]
    crowded: m [ ^self ffiCall: #(double crowded(1, 1, 1, 1, 1, 1, Mixed m, double 4)) ]
    layout: a with: b with: c with: d [ ^self ffiCall: #(bool has_layout(size_t a, size_t b, size_t c, size_t d)) ]
    sum: node [ ^self ffiCall: #(int sum_list(Node *node)) ]
    after: colour [ ^self ffiCall: #(Colour next_colour(Colour colour)) ]
    failWith: n [ ^self ffiCall: #(int fail_with(int n)) ]
    callMany: f and: g [ ^self ffiCall: #(double call_many(FFICallback f, FFICallback g)) ]
    callFloat: f [ ^self ffiCall: #(float call_float(FFICallback f)) ]
    callWide: f [ ^self ffiCall: #(int64 call_wide(FFICallback f)) ]
    thrice: aBlock [
        | f |
        f := FFICallback signature: #(int (int n)) block: aBlock.
        ^[self ffiCall: #(int call_thrice(FFICallback f))] ensure: [f free]
    ]
    firstAbove: limit [ self thrice: [:n | n > limit ifTrue: [^n]. 0]. ^nil ]
    finished [ ^self ffiCall: #(int finished_calls()) ]
    inThreads: f [ ^self ffiCall: #(long call_in_threads(FFICallback f)) ]

    cos: x [ ^self ffiCall: #(double cos(double x)) library: 'libm.so.6' ]
    cos: x in: library [ ^self ffiCall: #(double cos(double x)) module: library ]
    missing [ ^self ffiCall: #(void no_such_function(void)) library: LibC ]
    format: buffer with: n with: x with: s [
        | format |
        format := '%d %.2f %s'.
        ^self ffiCall: #(int snprintf(char *buffer, size_t 20, String format, ..., int n, float x, String s)) library: LibC
    ]
    parse: s end: end [ ^self ffiCall: #(long strtol(void *s, char **end, int 10)) library: LibC ]
    pipe: ends [ ^self ffiCall: #(int pipe(int *ends)) library: LibC ]
    read: fd into: bytes [ ^self ffiCall: #(ssize_t read(int fd, void *bytes, size_t 1)) library: LibC ]
    write: fd from: bytes [ ^self ffiCall: #(ssize_t write(int fd, void *bytes, size_t 1)) library: LibC ]

    gnuPower: x to: y [ <cCall: 'pow' returning: #double args: #(#double #double)> ]
    gnuCopy: s [ <cCall: 'strdup' returning: #stringOut args: #(#string)> ]
    gnuFind: s char: c [ <cCall: 'strchr' returning: #cObject args: #(#string #char)> ]
    gnuSplit: x into: exponent [ <cCall: 'frexp' returning: #double args: #(#double #cObject)> ]
    gnuSort: base count: n size: size by: f [ <cCall: 'qsort' returning: #void args: #(#cObject #long #long #cObject)> ]
]
Integer extend [ gnuAbs [ <cCall: 'labs' returning: #long args: #(#self)> ] ]

| c shape list buffer end ends byte reader numbers |
c := C new.
'-- numbers' displayNl.
{c int8: -128. c uint8: 255. c int16: -32768. c uint16: 65535. c int32: -2147483648. c uint32: 4294967295} printNl.
{c int64: -9223372036854775808. c int64: 9223372036854775807. c uint64: 18446744073709551615. c int64: -5} printNl.
{c float: 0.1. c float: 1/2. c float: Float infinity. c bool: true. c bool: false. c char: $a. (c char: $é) = $é} printNl.
{c string: 'naïve €'. c string: nil. (c pointer: nil) isNull. (c pointer: (ExternalAddress fromAddress: -1)) + -15 = (ExternalAddress fromAddress: -16)} printNl.
(c many: $i with: 'last') displayNl.
(c cos: 0) printNl.
{[c int8: 128]. [c int8: -129]. [c uint8: -1]. [c uint16: 65536]. [c int32: 2147483648]. [c uint32: 4294967296].
 [c int64: 9223372036854775808]. [c uint64: -1]. [c uint64: 2 ** 64]. [c int32: 1.0]. [c int32: nil]. [c float: 1e39].
 [c float: 'x']. [c bool: 1]. [c char: $€]. [c string: (String new: 1)]. [c pointer: 5]. [c pointer: 2 ** 70]. [c pointer: #(1)].
 [c missing]} do: [:each | Check failureOf: each].
(c cos: 0 in: 'm') printNl.
([c cos: 0 in: 'libnothing.so'] on: FFIError do: [:error | error messageText copyUpTo: $:]) displayNl.

'-- structures' displayNl.
(c swap: (Pair new x: 1; y: -2)) printNl.
(c scale: (Floats new x: 1; y: 2.5; z: 3)) printNl.
(c double: (Mixed new weight: 1.25; count: 2 ** 40)) printNl.
(c nextTagged: (Tagged new tag: $a; value: 1.5)) printNl.
(c reverse: (Tiny new letters: #($a $b $c))) letters asArray printNl.
((c negate: (Bits new real: 1)) bits printString: 16) displayNl.
(c nextPacked: (Packed new tag: $a; value: 65535)) printNl.
shape := Shape new name: 'sq' , 'uare'; sides: #(1 2 3); area: 2 ** 33; yourself.
shape corner x: 5.
Smalltalk garbageCollect.
(c grow: shape) in: [:grown | {grown corner. grown sides asArray. grown name. grown area. shape corner x} printNl].
(c crowded: (Mixed new weight: 2; count: 3)) printNl.
(c layout: Shape byteSize with: (Shape offsetOfField: #area) with: Tagged byteSize with: Packed byteSize) printNl.
list := (1 to: 4) inject: nil into: [:rest :n | Node new value: n; next: rest].
Smalltalk garbageCollect.
{c sum: list. list next next value. list next next next next isNull} printNl.
{c after: Colour first. c after: Colour green. (c after: 1) == Colour green} printNl.
(Counter new open; bump; bump) printNl.
{[c swap: Mixed new]. [c swap: nil]. [c swap: Pair null]. [c sum: Pair new]. [Pair null y]. [Pair new x: 2 ** 31].
 [Pair fromHandle: (ByteArray new: 7)]. [shape sides: #(1 2 3 4)]} do: [:each | Check failureOf: each].
([shape sides at: 4] on: SubscriptOutOfBounds do: [:error | error messageText]) displayNl.

'-- memory' displayNl.
buffer := ExternalAddress allocate: 16.
buffer signedLongAt: 1 put: -2; doubleAt: 9 put: 0.5.
{buffer unsignedLongAt: 1. buffer int16AtOffset: 0. (buffer + 8) doubleAt: 1. buffer copyFrom: 1 to: 2. buffer free isNull} printNl.
{[buffer byteAt: 1]. [(ByteArray new: 4) signedShortAt: 1 put: 32768]. [ExternalAddress allocate: -1]} do: [:each | Check failureOf: each].
([#[1 2 3] signedLongAt: 1] on: SubscriptOutOfBounds do: [:error | error class]) printNl.
buffer := String new: 20.
(buffer first: (c format: buffer with: -7 with: 0.25 with: 'text')) displayNl.
buffer := ExternalAddress fromString: '12 left'.
{c parse: buffer end: (end := ExternalAddress new). end readString. end - buffer} printNl.
c failWith: 34.
(1 to: 1000) collect: [:each | Array new: 100].
LibC errno printNl.
'before' displayNl.
LibC default puts: 'from C'.
'after' displayNl.

'-- a blocking call' displayNl.
ends := FFIExternalArray newType: 'int' size: 2.
c pipe: ends.
byte := ByteArray new: 1.
reader := [c read: ends first into: byte] fork.
(Delay forMilliseconds: 20) wait.
Smalltalk garbageCollect.
c write: ends last from: #[42].
{reader join. byte} printNl.

'-- callbacks' displayNl.
(c
    callMany: (FFICallback
        signature: #(double (int8, float, int64, double, int, int, int, int, ushort, char *))
        block: [:a :b :d :e :f :g :h :i :j :k | {a. b. d. e. f. g. h. i. j. k} printNl. 0.125])
    and: (FFICallback
        signature: #(double (double, double, double, double, double, double, double, double, float, double, int))
        block: [:a :b :d :e :f :g :h :i :j :k :l | {a. b. d. e. f. g. h. i. j. k. l} printNl. 0.125])) printNl.
(c callFloat: (FFICallback signature: #(float (float x)) block: [:x | x * 2])) printNl.
(c callWide: (FFICallback signature: #(long long (void)) block: [-2 ** 41])) printNl.
(c thrice: [:n | c thrice: [:m | m * n]]) printNl.
{c firstAbove: 1. [c thrice: [:n | 1 / 0]] on: ZeroDivide do: [:error | #caught]. c finished} printNl.
([c thrice: [:n | Warning signal]] on: Warning do: [:warning | warning resume: 5]) printNl.
(c inThreads: (FFICallback signature: #(int (int n)) block: [:n | (Array new: n) size])) printNl.
((1 to: 300) collect: [:n | FFICallback signature: #(float (float)) block: [:x | n]])
    in: [:all | Smalltalk garbageCollect. (all inject: 0 into: [:sum :each | sum + (c callFloat: each)]) printNl].
{[c thrice: [:n | 'text']]. [c thrice: [0]]. [FFICallback signature: #(int (Nothing n)) block: [:n | n]].
 [FFICallback signature: #(int int) block: [0]]. [c callWide: (FFICallback signature: #(int ()) block: [0]) free]}
    do: [:each | Check failureOf: each].

'-- GNU' displayNl.
{c gnuPower: 2 to: 10. c gnuCopy: 'copied'. c gnuFind: 'abc' char: $z. -3 gnuAbs. DLD addLibrary: 'libm'. DLD addLibrary: 'nothing'} printNl.
end := CInt gcNew.
{c gnuSplit: 48.0 into: end. end value} printNl.
numbers := CInt gcNew: 3.
numbers at: 0 put: 3; at: 1 put: 1; at: 2 put: 2.
c gnuSort: numbers count: 3 size: CInt sizeof by: (CCallbackDescriptor
    for: [:a :b | (a castTo: CInt type) value - (b castTo: CInt type) value] returning: #int withArgs: #(#cObject #cObject)).
((0 to: 2) collect: [:each | numbers at: each]) printNl
