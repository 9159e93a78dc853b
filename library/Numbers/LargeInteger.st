Integer subclass: LargeInteger [
    <shape: #byte>
    <comment: 'I am an Integer beyond the range of SmallInteger. My bytes hold my magnitude in little-endian words, and
        my class gives my sign. The runtime does my arithmetic; a magnitude has at most 2^30 - 1 bits.'>
    <category: 'Numbers'>

    isLarge [
        <category: 'testing'>
        ^true
    ]

    isZero [
        <category: 'testing'>
        ^false
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]
]
