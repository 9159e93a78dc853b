SortFunction subclass: PropertySortFunction [
    | property order |
    <comment: 'I sort objects by one of their properties, in the order of another SortFunction.'>
    <category: 'Collections-Support'>

    PropertySortFunction class >> property: aBlockOrSymbol [
        <category: 'instance creation'>
        ^self property: aBlockOrSymbol collatedWith: SortFunction default
    ]

    PropertySortFunction class >> property: aBlockOrSymbol collatedWith: aSortFunction [
        <category: 'instance creation'>
        ^self new setProperty: aBlockOrSymbol order: aSortFunction
    ]

    collate: a with: b [
        <category: 'evaluating'>
        ^order collate: (property value: a) with: (property value: b)
    ]

    reversed [
        <category: 'combining'>
        ^self class property: property collatedWith: order reversed
    ]

    setProperty: aBlockOrSymbol order: aSortFunction [
        <category: 'private'>
        property := aBlockOrSymbol.
        order := aSortFunction
    ]

    parts [
        <category: 'private'>
        ^{property. order}
    ]

    placingNilAt: side [
        <category: 'private'>
        ^self class property: property collatedWith: (order placingNilAt: side)
    ]
]
