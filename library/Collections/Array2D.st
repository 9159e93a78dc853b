Collection subclass: Array2D [
    | numberOfRows numberOfColumns contents |
    <alias: #Matrix>
    <comment: 'I am a table of fixed size, indexed by row and then column. contents holds the rows one after
        another.'>
    <category: 'Collections-Sequenceable'>

    Array2D class >> rows: rows columns: columns contents: anArray [
        <category: 'instance creation'>
        anArray size = (rows * columns) ifFalse: [^SizeMismatch new signal].
        ^self basicNew setRows: rows columns: columns contents: anArray
    ]

    Array2D class >> rows: rows columns: columns [
        <category: 'instance creation'>
        ^self rows: rows columns: columns element: nil
    ]

    Array2D class >> rows: rows columns: columns element: anObject [
        <category: 'instance creation'>
        ^self rows: rows columns: columns contents: (Array new: rows * columns withAll: anObject)
    ]

    Array2D class >> rows: rows columns: columns tabulate: aBlock [
        <category: 'instance creation'>
        ^(self rows: rows columns: columns) indicesCollect: aBlock
    ]

    Array2D class >> new [
        <category: 'instance creation'>
        ^self new: 0
    ]

    Array2D class >> new: size [
        <category: 'instance creation'>
        ^self rows: size columns: size
    ]

    Array2D class >> new: size element: anObject [
        <category: 'instance creation'>
        ^self rows: size columns: size element: anObject
    ]

    Array2D class >> new: size tabulate: aBlock [
        <category: 'instance creation'>
        ^self rows: size columns: size tabulate: aBlock
    ]

    Array2D class >> zeros: size [
        <category: 'instance creation'>
        ^self new: size element: 0
    ]

    Array2D class >> ones: size [
        <category: 'instance creation'>
        ^self new: size element: 1
    ]

    Array2D class >> identity: size [
        <category: 'instance creation'>
        ^self diagonal: (Array new: size withAll: 1)
    ]

    Array2D class >> diagonal: elements [
        <category: 'instance creation'>
        ^self new: elements size tabulate: [:row :column | row = column ifTrue: [elements at: row] ifFalse: [0]]
    ]

    Array2D class >> row: elements [
        <category: 'instance creation'>
        ^self rows: 1 columns: elements size contents: (Array withAll: elements)
    ]

    Array2D class >> column: elements [
        <category: 'instance creation'>
        ^self rows: elements size columns: 1 contents: (Array withAll: elements)
    ]

    numberOfRows [
        <category: 'accessing'>
        ^numberOfRows
    ]

    numberOfColumns [
        <category: 'accessing'>
        ^numberOfColumns
    ]

    rowCount [
        <category: 'accessing'>
        ^numberOfRows
    ]

    columnCount [
        <category: 'accessing'>
        ^numberOfColumns
    ]

    size [
        <category: 'accessing'>
        ^contents size
    ]

    at: row at: column [
        <category: 'accessing'>
        ^contents at: (self indexForRow: row andColumn: column)
    ]

    at: row at: column put: anObject [
        <category: 'accessing'>
        ^contents at: (self indexForRow: row andColumn: column) put: anObject
    ]

    at: row at: column incrementBy: amount [
        <category: 'accessing'>
        ^contents at: (self indexForRow: row andColumn: column) incrementBy: amount
    ]

    at: row at: column ifInvalid: anObject [
        <category: 'accessing'>
        ^((row between: 1 and: numberOfRows) and: [column between: 1 and: numberOfColumns])
            ifTrue: [self at: row at: column]
            ifFalse: [anObject]
    ]

    atAllPut: anObject [
        <category: 'accessing'>
        contents atAllPut: anObject
    ]

    atRow: row [
        <category: 'accessing'>
        ^(1 to: numberOfColumns) collect: [:column | self at: row at: column]
    ]

    atRow: row put: elements [
        <category: 'accessing'>
        (1 to: numberOfColumns) with: elements do: [:column :each | self at: row at: column put: each].
        ^elements
    ]

    atColumn: column [
        <category: 'accessing'>
        ^(1 to: numberOfRows) collect: [:row | self at: row at: column]
    ]

    atColumn: column put: elements [
        <category: 'accessing'>
        (1 to: numberOfRows) with: elements do: [:row :each | self at: row at: column put: each].
        ^elements
    ]

    atRows: firstRow to: lastRow columns: firstColumn to: lastColumn [
        <category: 'accessing'>
        ^self class
            rows: lastRow - firstRow + 1
            columns: lastColumn - firstColumn + 1
            tabulate: [:row :column | self at: firstRow + row - 1 at: firstColumn + column - 1]
    ]

    diagonal [
        <category: 'accessing'>
        ^(1 to: (numberOfRows min: numberOfColumns)) collect: [:index | self at: index at: index]
    ]

    swap: row at: column with: otherRow at: otherColumn [
        <category: 'accessing'>
        contents swap: (self indexForRow: row andColumn: column) with: (self indexForRow: otherRow andColumn: otherColumn)
    ]

    swapRow: row withRow: otherRow [
        <category: 'accessing'>
        1 to: numberOfColumns do: [:column | self swap: row at: column with: otherRow at: column]
    ]

    swapColumn: column withColumn: otherColumn [
        <category: 'accessing'>
        1 to: numberOfRows do: [:row | self swap: row at: column with: row at: otherColumn]
    ]

    replaceAll: oldObject with: newObject [
        <category: 'accessing'>
        contents replaceAll: oldObject with: newObject
    ]

    add: anObject [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    do: aBlock [
        <category: 'enumerating'>
        contents do: aBlock
    ]

    indicesDo: aBlock [
        <category: 'enumerating'>
        1 to: numberOfRows do: [:row | 1 to: numberOfColumns do: [:column | aBlock value: row value: column]]
    ]

    withIndicesDo: aBlock [
        <category: 'enumerating'>
        self indicesDo: [:row :column | aBlock value: (self at: row at: column) value: row value: column]
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self withContents: (contents collect: aBlock)
    ]

    indicesCollect: aBlock [
        <category: 'enumerating'>
        ^self withContents: (Array new: self size streamContents: [:stream |
            self indicesDo: [:row :column | stream nextPut: (aBlock value: row value: column)]])
    ]

    withIndicesCollect: aBlock [
        <category: 'enumerating'>
        ^self indicesCollect: [:row :column | aBlock value: (self at: row at: column) value: row value: column]
    ]

    with: other collect: aBlock [
        <category: 'enumerating'>
        (self hasShapeOf: other) ifFalse: [^self errorSizeMismatch].
        ^self withIndicesCollect: [:each :row :column | aBlock value: each value: (other at: row at: column)]
    ]

    select: aBlock [
        <category: 'enumerating'>
        ^self shouldNotImplement
    ]

    withIndicesInject: initialValue into: aBlock [
        <category: 'enumerating'>
        | result |
        result := initialValue.
        self withIndicesDo: [:each :row :column | result := aBlock value: result value: each value: row value: column].
        ^result
    ]

    indicesInject: initialValue into: aBlock [
        <category: 'enumerating'>
        ^self withIndicesInject: initialValue into: [:result :each :row :column |
            aBlock value: result value: row value: column]
    ]

    +* other [
        "Answer the matrix product with another table, or with a sequence taken as a column."
        <category: 'arithmetic'>
        other isSequenceable ifTrue: [^(self +* (self class column: other)) asArray].
        numberOfColumns = other numberOfRows ifFalse: [^self errorSizeMismatch].
        ^self class rows: numberOfRows columns: other numberOfColumns tabulate: [:row :column |
            (1 to: numberOfColumns) sumNumbers: [:index | (self at: row at: index) * (other at: index at: column)]]
    ]

    transposed [
        <category: 'arithmetic'>
        ^self class rows: numberOfColumns columns: numberOfRows tabulate: [:row :column | self at: column at: row]
    ]

    = other [
        <category: 'comparing'>
        ^self species == other species and: [(self hasShapeOf: other) and: [contents = other asArray]]
    ]

    hash [
        <category: 'comparing'>
        ^contents hash
    ]

    postCopy [
        <category: 'copying'>
        contents := contents copy
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(.
        (1 to: numberOfRows) do: [:row | (self atRow: row) printOn: aStream delimiter: ' '] separatedBy: [aStream cr].
        aStream nextPutAll: ' )'
    ]

    setRows: rows columns: columns contents: anArray [
        <category: 'private'>
        numberOfRows := rows.
        numberOfColumns := columns.
        contents := anArray
    ]

    withContents: anArray [
        <category: 'private'>
        ^self class rows: numberOfRows columns: numberOfColumns contents: anArray
    ]

    hasShapeOf: other [
        <category: 'private'>
        ^numberOfRows = other numberOfRows and: [numberOfColumns = other numberOfColumns]
    ]

    indexForRow: row andColumn: column [
        <category: 'private'>
        (row between: 1 and: numberOfRows) ifFalse: [^self errorSubscriptBounds: row].
        (column between: 1 and: numberOfColumns) ifFalse: [^self errorSubscriptBounds: column].
        ^row - 1 * numberOfColumns + column
    ]
]
