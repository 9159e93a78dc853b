ExternalAddress subclass: FFIStringCopy [
    | string |
    <comment: 'I hold a String as UTF-8 during a call. If it has a byte for each character, it may serve as a buffer:
        afterwards it gets whatever C has written.'>
    <category: 'Foreign-Private'>

    FFIStringCopy class >> of: aString [
        <category: 'instance creation'>
        ^(self on: (FFIExternalString bytesOf: aString)) setString: aString
    ]

    afterCall [
        <category: 'compiler support'>
        (string isSymbol or: [owner size - 1 ~= string size]) ifTrue: [^super afterCall].
        1 to: string size do: [:index |
            (owner at: index) = (string at: index) codePoint
                ifFalse: [string at: index put: (Character value: (owner at: index))]]
    ]

    setString: aString [
        <category: 'private'>
        string := aString
    ]
]
