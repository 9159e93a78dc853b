Object subclass: Magnitude [
    <comment: 'I am something that can be put in order. A subclass defines <, = and hash.'>
    <category: 'Kernel-Objects'>

    < aMagnitude [
        <category: 'comparing'>
        ^self subclassResponsibility
    ]

    > aMagnitude [
        <category: 'comparing'>
        ^aMagnitude < self
    ]

    <= aMagnitude [
        <category: 'comparing'>
        ^(self > aMagnitude) not
    ]

    >= aMagnitude [
        <category: 'comparing'>
        ^aMagnitude <= self
    ]

    between: min and: max [
        <category: 'comparing'>
        ^self >= min and: [self <= max]
    ]

    max: aMagnitude [
        <category: 'comparing'>
        ^self > aMagnitude ifTrue: [self] ifFalse: [aMagnitude]
    ]

    min: aMagnitude [
        <category: 'comparing'>
        ^self < aMagnitude ifTrue: [self] ifFalse: [aMagnitude]
    ]

    min: upper max: lower [
        <category: 'comparing'>
        ^(self min: upper) max: lower
    ]

    clampBetween: lower and: upper [
        <category: 'comparing'>
        ^self min: upper max: lower
    ]

    beBetween: limit and: otherLimit [
        <category: 'comparing'>
        ^self clampBetween: (limit min: otherLimit) and: (limit max: otherLimit)
    ]

    compareWith: other ifLesser: lesserBlock ifEqual: equalBlock ifGreater: greaterBlock [
        <category: 'comparing'>
        self = other ifTrue: [^equalBlock value].
        ^self < other ifTrue: [lesserBlock value] ifFalse: [greaterBlock value]
    ]

    clampLow: lower high: upper [
        <category: 'comparing'>
        ^self clampBetween: lower and: upper
    ]
]
