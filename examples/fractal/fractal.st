"Draws the Mandelbrot set on every processor, and writes it as a PNG file.

     stc compile examples/fractal -o fractal
     ./fractal picture.png [WIDTH [WORKERS]]

 Rows differ a lot in cost, so workers take them from a queue. The two later steps are even, and use parallelCollect:.
 No step writes what another process reads, so the picture is the same for any number of workers."

Object subclass: Viewport [
    | left top step width height |
    <comment: 'I lay a grid of pixels over part of the complex plane.'>

    Viewport class >> center: aPoint span: span pixels: extent [
        <category: 'instance creation'>
        ^self new setCenter: aPoint step: span / extent x extent: extent
    ]

    width [
        <category: 'accessing'>
        ^width
    ]

    height [
        <category: 'accessing'>
        ^height
    ]

    realAt: column [
        <category: 'mapping'>
        ^left + (column - 0.5 * step)
    ]

    imaginaryAt: row [
        <category: 'mapping'>
        ^top - (row - 0.5 * step)
    ]

    setCenter: aPoint step: aFloat extent: extent [
        <category: 'private'>
        step := aFloat.
        width := extent x.
        height := extent y.
        left := aPoint x - (step * width / 2).
        top := aPoint y + (step * height / 2)
    ]
]

Object subclass: Mandelbrot [
    | viewport |
    <comment: 'I count the steps that points take to escape. I never change, so any number of processes may use me.'>

    Mandelbrot class >> in: aViewport [
        <category: 'instance creation'>
        ^self new setViewport: aViewport
    ]

    Mandelbrot class >> stepLimit [
        <category: 'constants'>
        ^1000
    ]

    row: row [
        <category: 'computing'>
        | imaginary |
        imaginary := viewport imaginaryAt: row.
        ^(1 to: viewport width) collect: [:column | self stepsFrom: (viewport realAt: column) and: imaginary] as: WordArray
    ]

    stepsFrom: real and: imaginary [
        "Answers 0 for a point that stays."
        <category: 'computing'>
        | x y |
        x := y := 0.0.
        1 to: Mandelbrot stepLimit do: [:step |
            | newX |
            newX := x squared - y squared + real.
            y := 2.0 * x * y + imaginary.
            x := newX.
            x squared + y squared > 4.0 ifTrue: [^step]].
        ^0
    ]

    setViewport: aViewport [
        <category: 'private'>
        viewport := aViewport
    ]
]

Object subclass: WorkerPool [
    | jobs workers |
    <comment: 'My processes take blocks from a queue. Whoever submits one gets a Promise of its value, or of its Error.'>

    WorkerPool class >> of: count do: aBlock [
        <category: 'instance creation'>
        | pool |
        pool := self new start: count.
        ^[aBlock value: pool] ensure: [pool stop]
    ]

    submit: aBlock [
        <category: 'working'>
        | promise |
        promise := Promise new.
        jobs nextPut: [[promise resolveWith: aBlock value] on: Error do: [:error | promise rejectWith: error]].
        ^promise
    ]

    start: count [
        <category: 'private'>
        jobs := SharedQueue new.
        workers := (1 to: count) collect: [:number | [self work] forkNamed: 'worker ' , number printString]
    ]

    work [
        <category: 'private'>
        | job |
        [(job := jobs next) isNil] whileFalse: [job value]
    ]

    stop [
        <category: 'private'>
        jobs removeAll.
        workers do: [:each | jobs nextPut: nil].
        workers do: [:each | each join]
    ]
]

Object subclass: Palette [
    | colours |
    <comment: 'I colour a count of steps by the share of escaping pixels that took no more, which spreads the colours
        evenly over any view.'>

    Palette class >> for: rows [
        <category: 'instance creation'>
        | histograms |
        histograms := rows parallelCollect: [:row | row asBag].
        ^self new setHistogram: (histograms inject: Bag new into: [:all :each | all addAll: each; yourself])
    ]

    paint: row [
        <category: 'painting'>
        ^ByteArray new: 3 * row size streamContents: [:out | row do: [:steps | out nextPutAll: (colours at: steps + 1)]]
    ]

    setHistogram: aBag [
        <category: 'private'>
        | escaping seen |
        escaping := aBag size - (aBag occurrencesOf: 0) max: 1.
        seen := 0.
        colours := {#[0 0 0]} , ((1 to: Mandelbrot stepLimit) collect: [:steps |
            seen := seen + (aBag occurrencesOf: steps).
            self colourAt: (seen / escaping) asFloat])
    ]

    colourAt: share [
        <category: 'private'>
        ^#(8 4 1) collect: [:power | (255 * (share raisedTo: power)) rounded] as: ByteArray
    ]
]

Object subclass: PNGWriter [
    | stream |
    <comment: 'I write rows of red, green and blue bytes as a PNG file, without compression.'>

    PNGWriter class >> on: aBinaryStream [
        <category: 'instance creation'>
        ^self new setStream: aBinaryStream
    ]

    writeRows: rows [
        <category: 'writing'>
        stream nextPutAll: #[137 80 78 71 13 10 26 10].
        self chunk: 'IHDR' with: [:out | out uint32: rows first size // 3; uint32: rows size; nextPutAll: #[8 2 0 0 0]].
        self chunk: 'IDAT' with: [:out | self store: (rows collect: [:row | #[0] , row]) on: out].
        self chunk: 'IEND' with: [:out | ]
    ]

    chunk: name with: aBlock [
        <category: 'private'>
        | bytes |
        bytes := ByteArray streamContents: [:out | aBlock value: (out nextPutAll: name asByteArray; yourself)].
        stream uint32: bytes size - 4; nextPutAll: bytes; uint32: (CRC crc32FromCollection: bytes)
    ]

    store: lines on: out [
        "A zlib stream with one stored block for each line."
        <category: 'private'>
        out nextPutAll: #[120 1].
        lines doWithIndex: [:line :index |
            out
                nextPut: (index = lines size) asBit;
                nextLittleEndianNumber: 2 put: line size;
                nextLittleEndianNumber: 2 put: 16rFFFF - line size;
                nextPutAll: line].
        out uint32: (self adlerSumOf: lines)
    ]

    adlerSumOf: lines [
        <category: 'private'>
        | low high |
        low := 1.
        high := 0.
        lines do: [:line |
            line do: [:byte |
                low := low + byte \\ 65521.
                high := high + low \\ 65521]].
        ^high << 16 + low
    ]

    setStream: aBinaryStream [
        <category: 'private'>
        stream := aBinaryStream
    ]
]

Object subclass: Fractal [
    <comment: 'My class side is the command.'>

    Fractal class >> main: arguments [
        <category: 'running'>
        | width workers viewport rows |
        (arguments size between: 1 and: 3) ifFalse: [self fail: 'usage: fractal FILE.png [WIDTH [WORKERS]]'].
        width := self number: (arguments at: 2 ifAbsent: ['1600']) from: 4 to: 20000.
        workers := self number: (arguments at: 3 ifAbsent: [Processor processorCount printString]) from: 1 to: 256.
        viewport := Viewport center: -0.75 @ 0.0 span: 3.2 pixels: width @ (width * 3 // 4).
        rows := self compute: viewport withWorkers: workers.
        self write: rows to: arguments first asFileReference.
        self reportOn: rows in: viewport
    ]

    Fractal class >> compute: aViewport withWorkers: count [
        <category: 'private'>
        | set |
        set := Mandelbrot in: aViewport.
        ^WorkerPool of: count do: [:pool |
            | promises |
            promises := (1 to: aViewport height) collect: [:row | pool submit: [set row: row]].
            promises collect: [:each | each value]]
    ]

    Fractal class >> write: rows to: aFile [
        <category: 'private'>
        | palette pixels |
        palette := Palette for: rows.
        pixels := rows parallelCollect: [:row | palette paint: row].
        [aFile binaryWriteStreamDo: [:out | (PNGWriter on: out) writeRows: pixels]]
            on: FileException do: [:error | self fail: error messageText]
    ]

    Fractal class >> reportOn: rows in: aViewport [
        <category: 'private'>
        | inside pixelArea |
        inside := rows sum: [:row | row occurrencesOf: 0].
        pixelArea := ((aViewport realAt: 2) - (aViewport realAt: 1)) squared.
        Transcript showCr: ('{1} by {2} pixels; the set has an area of about {3}'
            format: {aViewport width. aViewport height. inside * pixelArea printShowingDecimalPlaces: 2})
    ]

    Fractal class >> number: text from: least to: most [
        <category: 'private'>
        (text isAllDigits and: [text asInteger between: least and: most])
            ifFalse: [self fail: ('{1} is not a number from {2} to {3}' format: {text. least. most})].
        ^text asInteger
    ]

    Fractal class >> fail: aString [
        <category: 'private'>
        Stdio stderr showCr: 'fractal: ' , aString.
        Smalltalk exit: 1
    ]
]

Fractal main: Smalltalk arguments
