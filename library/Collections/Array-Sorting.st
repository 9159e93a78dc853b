"A merge sort. It needs scratch space for half the elements, and is linear on sorted input."

Array extend [
    sortFrom: start to: stop by: sortBlock [
        <category: 'sorting'>
        sortBlock ifNil: [^self sortFrom: start to: stop by: [:a :b | a <= b]].
        stop - start < 8 ifTrue: [^self insertionSortFrom: start to: stop by: sortBlock].
        self mergeSortFrom: start to: stop using: (Array new: stop - start // 2 + 1) by: sortBlock
    ]

    mergeSortFrom: start to: stop by: sortBlock [
        <category: 'sorting'>
        self sortFrom: start to: stop by: sortBlock
    ]

    mergeSortFrom: start to: stop using: scratch by: sortBlock [
        <category: 'private'>
        | middle |
        stop - start < 8 ifTrue: [^self insertionSortFrom: start to: stop by: sortBlock].
        middle := start + stop // 2.
        self mergeSortFrom: start to: middle using: scratch by: sortBlock.
        self mergeSortFrom: middle + 1 to: stop using: scratch by: sortBlock.
        (sortBlock value: (self at: middle) value: (self at: middle + 1))
            ifFalse: [self mergeFrom: start middle: middle to: stop using: scratch by: sortBlock]
    ]

    mergeFrom: start middle: middle to: stop using: scratch by: sortBlock [
        "Move the left run aside, then merge it with the right run into the space that both took."
        <category: 'private'>
        | leftSize left right next |
        leftSize := middle - start + 1.
        scratch replaceFrom: 1 to: leftSize with: self startingAt: start.
        left := 1.
        right := middle + 1.
        next := start.
        [left <= leftSize and: [right <= stop]] whileTrue: [| a b |
            a := scratch at: left.
            b := self at: right.
            (sortBlock value: a value: b)
                ifTrue: [self at: next put: a. left := left + 1]
                ifFalse: [self at: next put: b. right := right + 1].
            next := next + 1].
        self replaceFrom: next to: right - 1 with: scratch startingAt: left
    ]

    insertionSortFrom: start to: stop by: sortBlock [
        <category: 'private'>
        start + 1 to: stop do: [:index | | element gap |
            element := self at: index.
            gap := index.
            [gap = start or: [sortBlock value: (self at: gap - 1) value: element]] whileFalse: [
                self at: gap put: (self at: gap - 1).
                gap := gap - 1].
            self at: gap put: element]
    ]
]
