SystemDictionary extend [
    garbageCollect [
        "Frees everything that is unreachable, and clears the weak references to it, before it returns."
        <category: 'memory'>
        <runtime: 'collect_garbage' answers: #(self)>
    ]

    garbageCollectMost [
        <category: 'memory'>
        self garbageCollect
    ]

    heapKilobytes [
        "Answers how much of the heap is in use, counting garbage that has not been collected yet."
        <category: 'memory'>
        <runtime: 'heap_kilobytes' answers: #(SmallInteger)>
    ]
]

Object extend [
    finalize [
        "A FinalizationRegistry sends this, from a process of its own, once the object that it watches is unreachable."
        <category: 'finalization'>
    ]

    finalizationRegistry [
        <category: 'finalization'>
        ^FinalizationRegistry default
    ]

    addToBeFinalized [
        <category: 'finalization'>
        self finalizationRegistry add: self
    ]

    removeToBeFinalized [
        <category: 'finalization'>
        self finalizationRegistry remove: self ifAbsent: []
    ]

    whenUnreachableDo: aBlock [
        "Evaluates aBlock, which may take me as its argument, once nothing else refers to me."
        <category: 'finalization'>
        self finalizationRegistry add: self do: aBlock
    ]
]
