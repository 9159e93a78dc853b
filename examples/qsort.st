"C's qsort, comparing with a Smalltalk block."

Object subclass: Sorter [
    sort: array by: aBlock [
        | compare |
        compare := FFICallback
            signature: #(int (const void *a, const void *b))
            block: [:a :b | aBlock value: (array type valueAt: a) value: (array type valueAt: b)].
        [self qsort: array count: array size size: array type externalTypeSize compare: compare] ensure: [compare free].
        ^array
    ]

    qsort: base count: count size: size compare: compare [
        ^self ffiCall: #(void qsort(void *base, size_t count, size_t size, FFICallback compare)) library: 'libc.so.6'
    ]
]

| numbers |
numbers := FFIExternalArray newType: 'int' size: 8.
#(31 -4 15 9 26 5 -35 8) withIndexDo: [:each :index | numbers at: index put: each].
(Sorter new sort: numbers by: [:a :b | (a - b) sign]) asArray printNl.
(Sorter new sort: numbers by: [:a :b | (b abs - a abs) sign]) asArray printNl
