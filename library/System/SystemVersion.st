Object subclass: SystemVersion [
    <comment: 'Portable code asks me which Pharo it runs on. I answer the release whose behaviour this library
        follows.'>
    <category: 'System'>

    SystemVersion class >> current [
        <category: 'instance creation'>
        ^self new
    ]

    major [
        <category: 'accessing'>
        ^12
    ]

    minor [
        <category: 'accessing'>
        ^0
    ]

    type [
        <category: 'accessing'>
        ^'Pharo'
    ]

    dottedMajorMinor [
        <category: 'accessing'>
        ^self major printString , '.' , self minor printString
    ]

    version [
        <category: 'accessing'>
        ^self type , self dottedMajorMinor
    ]
]
