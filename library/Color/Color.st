Object subclass: Color [
    | rgb alpha |
    <comment: 'I am a colour as a value; nothing here draws. rgb packs red, green and blue into ten bits each, and
        alpha is from 0 to 255. My accessors answer Floats from 0 to 1.'>
    <category: 'Color'>

    Color class >> r: red g: green b: blue [
        <category: 'instance creation'>
        ^self r: red g: green b: blue alpha: 1
    ]

    Color class >> r: red g: green b: blue alpha: opacity [
        <category: 'instance creation'>
        ^self basicNew setRed: red green: green blue: blue; setAlpha: opacity; yourself
    ]

    Color class >> r: red g: green b: blue range: max [
        <category: 'instance creation'>
        ^self r: red / max g: green / max b: blue / max
    ]

    Color class >> gray: level [
        <category: 'instance creation'>
        ^self r: level g: level b: level
    ]

    Color class >> h: degrees s: saturation v: brightness [
        <category: 'instance creation'>
        ^self h: degrees s: saturation v: brightness alpha: 1
    ]

    Color class >> h: degrees s: saturation v: brightness alpha: opacity [
        <category: 'instance creation'>
        | channel |
        channel := [:offset |
            | sector |
            sector := degrees / 60 + offset \\ 6.
            brightness * (1 - (saturation * ((sector min: 4 - sector) min: 1 max: 0)))].
        ^self r: (channel value: 5) g: (channel value: 3) b: (channel value: 1) alpha: opacity
    ]

    Color class >> fromHexString: aString [
        "As in CSS, F80 is short for FF8800."
        <category: 'instance creation'>
        | digits bytes |
        digits := aString withoutPrefix: '#'.
        digits size = 3 ifTrue: [digits := digits flatCollect: [:each | {each. each}] as: String].
        (#(6 8) includes: digits size) ifFalse: [^self error: 'A colour needs three, six or eight hexadecimal digits'].
        bytes := ByteArray readHexFrom: digits.
        ^(self r: bytes first g: bytes second b: bytes third range: 255) alpha: (bytes at: 4 ifAbsent: [255]) / 255
    ]

    Color class >> fromString: aString [
        <category: 'instance creation'>
        ^(self named: aString) ifNil: [self fromHexString: aString]
    ]

    Color class >> named: name [
        "Answer nil if there is no such colour."
        <category: 'instance creation'>
        ^self namedColors detect: [:each | each key sameAs: name] ifFound: [:each | each value] ifNone: [nil]
    ]

    Color class >> black [
        <category: 'named colours'>
        ^self gray: 0
    ]

    Color class >> darkGray [
        <category: 'named colours'>
        ^self gray: 0.375
    ]

    Color class >> gray [
        <category: 'named colours'>
        ^self gray: 0.5
    ]

    Color class >> lightGray [
        <category: 'named colours'>
        ^self gray: 0.625
    ]

    Color class >> white [
        <category: 'named colours'>
        ^self gray: 1
    ]

    Color class >> red [
        <category: 'named colours'>
        ^self r: 1 g: 0 b: 0
    ]

    Color class >> green [
        <category: 'named colours'>
        ^self r: 0 g: 1 b: 0
    ]

    Color class >> blue [
        <category: 'named colours'>
        ^self r: 0 g: 0 b: 1
    ]

    Color class >> cyan [
        <category: 'named colours'>
        ^self r: 0 g: 1 b: 1
    ]

    Color class >> magenta [
        <category: 'named colours'>
        ^self r: 1 g: 0 b: 1
    ]

    Color class >> yellow [
        <category: 'named colours'>
        ^self r: 1 g: 1 b: 0
    ]

    Color class >> orange [
        <category: 'named colours'>
        ^self r: 1 g: 0.6 b: 0
    ]

    Color class >> brown [
        <category: 'named colours'>
        ^self r: 0.6 g: 0.2 b: 0
    ]

    Color class >> purple [
        <category: 'named colours'>
        ^self r: 0.4 g: 0 b: 0.6
    ]

    Color class >> transparent [
        <category: 'named colours'>
        ^self black alpha: 0
    ]

    Color class >> namedColors [
        <category: 'named colours'>
        ^{#black -> self black. #darkGray -> self darkGray. #gray -> self gray. #lightGray -> self lightGray.
            #white -> self white. #red -> self red. #green -> self green. #blue -> self blue. #cyan -> self cyan.
            #magenta -> self magenta. #yellow -> self yellow. #orange -> self orange. #brown -> self brown.
            #purple -> self purple. #transparent -> self transparent}
    ]

    initialize [
        <category: 'initialization'>
        self setRed: 0 green: 0 blue: 0; setAlpha: 1
    ]

    setRed: red green: green blue: blue [
        <category: 'initialization'>
        rgb := {red. green. blue} inject: 0 into: [:bits :each | bits * 1024 + ((each min: 1 max: 0) * 1023) rounded]
    ]

    setRGB: bits [
        <category: 'initialization'>
        rgb := bits
    ]

    setAlpha: opacity [
        <category: 'initialization'>
        alpha := ((opacity min: 1 max: 0) * 255) rounded
    ]

    red [
        <category: 'accessing'>
        ^self channelAt: 20
    ]

    green [
        <category: 'accessing'>
        ^self channelAt: 10
    ]

    blue [
        <category: 'accessing'>
        ^self channelAt: 0
    ]

    alpha [
        <category: 'accessing'>
        ^(alpha ifNil: [255]) / 255.0
    ]

    brightness [
        <category: 'accessing'>
        ^self channels max
    ]

    saturation [
        <category: 'accessing'>
        ^self brightness = 0 ifTrue: [0.0] ifFalse: [self channels range / self brightness]
    ]

    hue [
        "Answer degrees, from red through green and blue."
        <category: 'accessing'>
        | span |
        span := self channels range.
        span = 0 ifTrue: [^0.0].
        self red = self brightness ifTrue: [^self green - self blue / span * 60 \\ 360].
        self green = self brightness ifTrue: [^self blue - self red / span * 60 + 120].
        ^self red - self green / span * 60 + 240
    ]

    name [
        <category: 'accessing'>
        ^Color namedColors detect: [:each | each value = self] ifFound: [:each | each key] ifNone: [#unnamed]
    ]

    isOpaque [
        <category: 'testing'>
        ^self alpha = 1
    ]

    isTransparent [
        <category: 'testing'>
        ^self alpha = 0
    ]

    isTranslucent [
        <category: 'testing'>
        ^self isOpaque not
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [self channels = other channels and: [self alpha = other alpha]]
    ]

    hash [
        <category: 'comparing'>
        ^rgb hash
    ]

    alpha: opacity [
        <category: 'variants'>
        ^self copy setAlpha: opacity; yourself
    ]

    adjustSaturation: saturationChange brightness: brightnessChange [
        <category: 'variants'>
        ^Color
            h: self hue
            s: (self saturation + saturationChange min: 1 max: 0.005)
            v: (self brightness + brightnessChange min: 1 max: 0.005)
            alpha: self alpha
    ]

    lighter [
        <category: 'variants'>
        ^self adjustSaturation: -0.03 brightness: 0.08
    ]

    darker [
        <category: 'variants'>
        ^self adjustSaturation: 0 brightness: -0.08
    ]

    muchDarker [
        <category: 'variants'>
        ^self mixed: 0.5 with: Color black
    ]

    muchLighter [
        <category: 'variants'>
        ^self mixed: 0.233 with: Color white
    ]

    mixed: share with: other [
        <category: 'variants'>
        | mix |
        mix := self channels * share + (other channels * (1 - share)).
        ^Color r: mix first g: mix second b: mix third alpha: self alpha * share + (other alpha * (1 - share))
    ]

    asHexString [
        <category: 'printing'>
        ^(self channels * 255) rounded asByteArray hex asUppercase
    ]

    printOn: aStream [
        <category: 'printing'>
        self name == #unnamed ifFalse: [^aStream nextPutAll: 'Color '; nextPutAll: self name].
        aStream
            nextPutAll: '(Color r: '; print: self red; nextPutAll: ' g: '; print: self green;
            nextPutAll: ' b: '; print: self blue; nextPutAll: ' alpha: '; print: self alpha; nextPut: $)
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    channelAt: shift [
        <category: 'private'>
        ^((rgb bitShift: shift negated) bitAnd: 1023) / 1023.0
    ]

    channels [
        <category: 'private'>
        ^{self red. self green. self blue}
    ]
]
