Object subclass: Backtrace [
    | addresses |
    <comment: 'I am a record of the methods that were running at one moment. Taking me costs little; names and lines
        are looked up only when they are asked for.'>
    <category: 'Exceptions-Kernel'>

    Backtrace class >> current [
        <category: 'instance creation'>
        ^self limitedTo: 64
    ]

    Backtrace class >> limitedTo: frameCount [
        "Answers the innermost machine frames of this process. Each may stand for several inlined methods."
        <category: 'instance creation'>
        ^self basicNew setAddresses: (self stackAddresses: frameCount)
    ]

    framesDo: aBlock [
        "Evaluates aBlock with the method name, file and line of each frame, innermost first."
        <category: 'enumerating'>
        | frames |
        frames := self framesAt: addresses.
        1 to: frames size by: 3 do: [:index |
            aBlock value: (frames at: index) value: (frames at: index + 1) value: (frames at: index + 2)]
    ]

    programFramesDo: aBlock [
        "The same, without the frames that only signal, handle or evaluate."
        <category: 'enumerating'>
        self framesDo: [:method :file :line |
            (self isMachinery: method) ifFalse: [aBlock value: method value: file value: line]]
    ]

    printOn: aStream [
        <category: 'printing'>
        self programFramesDo: [:method :file :line |
            aStream nextPutAll: '    '; nextPutAll: method; nextPutAll: ' ('; nextPutAll: file; nextPut: $:.
            line printOn: aStream base: 10.
            aStream nextPut: $); lf]
    ]

    Backtrace class >> stackAddresses: frameCount [
        <category: 'private'>
        <runtime: 'stack_addresses' answers: #(ByteArray)>
    ]

    framesAt: aByteArray [
        <category: 'private'>
        <runtime: 'stack_frames' answers: #(Array String SmallInteger)>
    ]

    isMachinery: methodName [
        <category: 'private'>
        ^#('Backtrace class>>' 'BlockClosure>>' '[] in BlockClosure>>' 'Exception>>' 'Exception class>>'
            'ExceptionHandler>>' 'Runtime class>>' '[] in Runtime class>>' 'UnhandledError class>>')
                anySatisfy: [:prefix | methodName beginsWith: prefix]
    ]

    setAddresses: aByteArray [
        <category: 'private'>
        addresses := aByteArray
    ]
]
