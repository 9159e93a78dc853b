"The world that host.c tests."

Object subclass: Values [
    Values class >> same: value [
        <export: #(int8_t same_int8(int8_t value))>
        <export: #(uint8_t same_uint8(uint8_t value))>
        <export: #(short same_short(short value))>
        <export: #(unsigned short same_ushort(unsigned short value))>
        <export: #(int same_int(int value))>
        <export: #(unsigned same_unsigned(unsigned value))>
        <export: #(long same_long(long value))>
        <export: #(size_t same_size(size_t value))>
        <export: #(long long same_int64(long long value))>
        <export: #(uint64_t same_uint64(uint64_t value))>
        <export: #(float same_float(float value))>
        <export: #(double same_double(double value))>
        <export: #(bool same_bool(bool value))>
        <export: #(char same_char(char value))>
        <export: #(struct host *same_pointer(struct host *this))>
        <export: #(char *same_text(char *value))>
        <export: #(const char *lent_text(const char *value))>
        <export: #(int8_t narrow(long value))>
        <export: #(unsigned long not_negative(long))>
        <export: #(long not_text(const char *value))>
        <export: #(double widen(int value))>
        ^value
    ]

    Values class >> a: a b: b c: c d: d e: e f: f g: g h: h i: i j: j k: k l: l m: m n: n o: o p: p q: q r: r [
        "More of each kind than there are registers for."
        <export: #(char *many(int8_t a, float b, int64_t c, double d, uint16_t e, double f, bool g, double h, long i,
            double j, char *k, double l, int m, double n, double o, uint64_t p, float q, double r))>
        ^{a. b. c. d. e. f. g. h. i. j. k. l. m. n. o. p. q. r} printString
    ]

    Values class >> sizeOf: aString [
        <export: #(int characters(const char *text))>
        ^aString size
    ]

    Values class >> */ angle [
        "Uses the C library, and constants that only memory can hold."
        <export: #(double wave(double angle))>
        ^(angle sin * 2.5) negated abs + 0.25
    ]
]

Object subclass: Faults [
    Cleaned := 0.
    Escape := nil.

    Faults class >> divide: a by: b [
        <export: #(long divide(long a, long b))>
        ^[a // b] ensure: [Cleaned := Cleaned + 1]
    ]

    Faults class >> cleaned [
        <export: #(long cleaned(void))>
        ^Cleaned
    ]

    Faults class >> fault: number [
        <export: #(double fault(int number))>
        ^({[self keepEscape. Escape value].
           [self recurse].
           [self recurseInHandlers].
           [Unprintable signal].
           [Processor terminateActive].
           [Array new: SmallInteger maxVal]} at: number) value
    ]

    Faults class >> keepEscape [
        Escape := [^1]
    ]

    Faults class >> recurse [
        ^self recurse + 1
    ]

    Faults class >> recurseInHandlers [
        ^[self recurse] on: Error do: [:error | self recurseInHandlers]
    ]
]

Object subclass: Nesting [
    Nesting class >> sortWith: comparator catching: catches [
        "C calls this, which calls C, which calls Smalltalk again."
        <export: #(int sort_with(void *comparator, bool catches))>
        ^[self qsort: (ByteArray new: 4) count: 4 size: 1 with: comparator. 1]
            on: ZeroDivide do: [:error | catches ifTrue: [2] ifFalse: [error pass]]
    ]

    Nesting class >> qsort: base count: count size: size with: comparator [
        ^self ffiCall: #(void qsort(void *base, size_t count, size_t size, void *comparator)) library: LibC
    ]
]

Error subclass: Unprintable [
    description [
        ^Halt signal
    ]
]

Object subclass: Work [
    Starts := 0.
    Ready := Semaphore new.
    Caller := nil.

    Work class >> initialize [
        (Delay forMilliseconds: 20) wait.
        Starts := Starts + 1
    ]

    Work class >> starts [
        <export: #(int starts(void))>
        ^Starts
    ]

    Work class >> churn: count [
        <export: #(long churn(int count))>
        ^((1 to: count) collect: [:each | each printString]) inject: 0 into: [:sum :each | sum + each asInteger]
    ]

    Work class >> inProcess: number [
        <export: #(long in_process(long number))>
        ^[number * 2] fork join
    ]

    Work class >> noteCaller [
        <export: #(void note_caller(void))>
        Caller := Processor activeProcess
    ]

    Work class >> hasCallerEnded [
        <export: #(bool has_caller_ended(void))>
        ^Caller isTerminated
    ]

    Work class >> await [
        <export: #(int await_signal(void))>
        Ready wait.
        ^([(Delay forSeconds: 60) wait. 1] valueWithin: 1 milliSeconds onTimeout: [2])
    ]

    Work class >> signal [
        <export: #(void send_signal(void))>
        Ready signal
    ]

    Work class >> say: aString [
        <export: #(void say(const char *text))>
        Transcript showCr: aString
    ]

    Work class >> log: aString to: path [
        "Leaves the file open, for the host's exit to close."
        <export: #(void write_file(const char *text, const char *path))>
        path asFileReference writeStream nextPutAll: aString
    ]
]

Object subclass: Account [
    | balance |
    Watched := WeakArray new: 100.

    Account class >> with: amount [
        <export: #(stc_handle account_new(int amount))>
        ^Watched at: amount \\ 100 + 1 put: (self new deposit: amount)
    ]

    Account class >> survivors [
        <export: #(int survivors(void))>
        ^Watched count: [:each | each notNil]
    ]

    Account class >> doubled: anAccount [
        "Only C can make the balance anything but a SmallInteger."
        <export: #(double account_doubled(Object account))>
        ^anAccount balance + anAccount balance
    ]

    initialize [
        balance := 0
    ]

    balance [
        ^balance
    ]

    deposit: amount [
        balance := balance + amount
    ]

    isOfKind: aSymbol [
        ^aSymbol == #savings
    ]

    doesNotUnderstand: aMessage [
        ^aMessage selector size
    ]

    adder [
        ^[:amount | balance + amount]
    ]
]
