"What a call costs in each direction, against C calling an empty C function through a pointer."

Object subclass: Partner [
    ffiLibrary [ ^'./partner.so' ]

    empty [ self ffiCall: #(void empty(void)) ]
    add: a to: b [ ^self ffiCall: #(int add(int a, int b)) ]
    half: x [ ^self ffiCall: #(double half(double x)) ]
    first: numbers [ ^self ffiCall: #(int first(int *numbers)) ]
    repeat: count empty: function [ self ffiCall: #(void repeat_empty(int count, void *function)) ]
    repeat: count add: function [ self ffiCall: #(void repeat_add(int count, void *function)) ]
    repeat: count compare: function [ self ffiCall: #(void repeat_compare(int count, void *function)) ]
    now [ ^self ffiCall: #(double cpu_nanoseconds(void)) ]

    nanosecondsFor: aBlock [
        | count start |
        count := 500000.
        start := self now.
        aBlock value: count.
        ^self now - start / count
    ]
]

| c nothing numbers empty add compare loops best |
c := Partner new.
nothing := (ExternalLibrary named: c ffiLibrary) addressOf: 'empty'.
numbers := ExternalAddress gcallocate: 4.
empty := FFICallback signature: #(void (void)) block: [].
add := FFICallback signature: #(int (int a, int b)) block: [:a :b | a + b].
compare := FFICallback signature: #(int (int *a, int *b)) block: [:a :b | (a signedLongAt: 1) - (b signedLongAt: 1)].
loops := {
    'C to C    void (void)' -> [:count | c repeat: count empty: nothing].
    'call      void (void)' -> [:count | 1 to: count do: [:i | c empty]].
    'call      int (int, int)' -> [:count | 1 to: count do: [:i | c add: i to: 1]].
    'call      double (double)' -> [:count | 1 to: count do: [:i | c half: i]].
    'call      int (int *)' -> [:count | 1 to: count do: [:i | c first: numbers]].
    'callback  void (void)' -> [:count | c repeat: count empty: empty].
    'callback  int (int, int)' -> [:count | c repeat: count add: add].
    'callback  int (int *, int *)' -> [:count | c repeat: count compare: compare]}.
best := loops collect: [:each | Float infinity].
20 timesRepeat: [best := best with: loops collect: [:time :loop | time min: (c nanosecondsFor: loop value)]].
loops with: best do: [:loop :time |
    Transcript
        show: (loop key padRightTo: 30);
        show: ((time printShowingDecimalPlaces: 1) padLeftTo: 6) , ' ns';
        showCr: ((time / best first printShowingDecimalPlaces: 1) padLeftTo: 7) , ' x']
