Object subclass: ParallelLoop [
    | next last lock workerCount |
    <comment: 'I share a range of indexes among one process for each processor. Each takes a share of what is left, so
        that the pieces get smaller towards the end and all finish together.'>
    <category: 'Processes-Parallel'>

    from: start to: stop do: aBlock [
        "Returns, or is unwound, only when no worker is left. The first Error stops them all, and is signalled here."
        <category: 'enumerating'>
        | workers outcome |
        next := start.
        last := stop.
        lock := Semaphore forMutualExclusion.
        workerCount := Processor processorCount min: stop - start + 1.
        workerCount <= 0 ifTrue: [^self].
        outcome := Promise new.
        workers := (1 to: workerCount) collect: [:each | [self work: aBlock for: outcome] newProcess].
        [workers do: [:each | each resume]. outcome value] ifCurtailed: [workers do: [:each | each terminate]]
    ]

    work: aBlock for: outcome [
        <category: 'private'>
        | share own |
        own := Promise new.
        [own resolveBy: [[(share := self takeShare) isEmpty] whileFalse: [share do: aBlock]]] ensure: [
            own isRejected
                ifTrue: [outcome rejectWith: own error]
                ifFalse: [(lock critical: [workerCount := workerCount - 1]) = 0 ifTrue: [outcome resolveWith: nil]]]
    ]

    takeShare [
        <category: 'private'>
        ^lock critical: [
            | first |
            first := next.
            next := (first + (last - first // (4 * workerCount) max: 0) min: last) + 1.
            first to: next - 1]
    ]
]
