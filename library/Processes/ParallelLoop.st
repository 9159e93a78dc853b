Object subclass: ParallelLoop [
    | next last lock workerCount |
    <comment: 'I share a range of indexes among one process for each processor. Each takes a share of what is left, so
        that the pieces get smaller towards the end and all finish together.'>
    <category: 'Processes-Private'>

    from: start to: stop do: aBlock [
        "Returns, or is unwound, only when no worker is left. The first Error stops them all, and is signalled here."
        <category: 'enumerating'>
        | ended outcomes workers |
        next := start.
        last := stop.
        lock := Semaphore forMutualExclusion.
        workerCount := Processor processorCount min: stop - start + 1.
        workerCount <= 0 ifTrue: [^self].
        ended := Semaphore new.
        outcomes := (1 to: workerCount) collect: [:each | Promise new].
        workers := outcomes collect: [:outcome | [outcome resolveBy: [self work: aBlock]] newProcess signalAtEnd: ended].
        [workers do: [:each | each resume].
         workerCount timesRepeat: [
            ended wait.
            workers with: outcomes do: [:worker :outcome | worker isTerminated ifTrue: [self check: outcome]]]]
            ifCurtailed: [workers do: [:each | each terminate]]
    ]

    check: outcome [
        "A worker that runs out of memory may end without having settled it."
        <category: 'private'>
        outcome isResolved ifFalse: [outcome rejectWith: 'a worker ended before its work was done'; value]
    ]

    work: aBlock [
        <category: 'private'>
        | share |
        [(share := self takeShare) isEmpty] whileFalse: [share do: aBlock]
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
