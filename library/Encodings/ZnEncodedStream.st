Stream subclass: ZnEncodedStream [
    | stream encoder |
    <comment: 'I am a stream of characters over a stream of bytes, in UTF-8 unless told otherwise. Positions count
        bytes.'>
    <category: 'Encodings'>

    ZnEncodedStream class >> on: bytes [
        <category: 'instance creation'>
        ^self on: bytes encoding: ZnUTF8Encoder new
    ]

    ZnEncodedStream class >> on: bytes encoding: encoderOrName [
        <category: 'instance creation'>
        ^self new on: bytes; encoder: encoderOrName asZnCharacterEncoder; yourself
    ]

    on: bytes [
        <category: 'accessing'>
        stream := bytes
    ]

    wrappedStream [
        <category: 'accessing'>
        ^stream
    ]

    encoder [
        <category: 'accessing'>
        ^encoder ifNil: [encoder := ZnUTF8Encoder new]
    ]

    encoder: anEncoder [
        <category: 'accessing'>
        encoder := anEncoder
    ]

    position [
        <category: 'accessing'>
        ^stream position
    ]

    position: anInteger [
        <category: 'accessing'>
        stream position: anInteger
    ]

    collectionSpecies [
        <category: 'accessing'>
        ^String
    ]

    isBinary [
        <category: 'accessing'>
        ^false
    ]

    close [
        <category: 'closing'>
        stream close
    ]

    closed [
        <category: 'closing'>
        ^stream closed
    ]
]
