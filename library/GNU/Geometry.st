"GNU Smalltalk changes Points and Rectangles in place."
Point extend [
    Point class >> new [
        <category: 'instance creation'>
        ^self basicNew x: 0 y: 0; initialize; yourself
    ]

    x: aNumber [
        <category: 'accessing'>
        x := aNumber
    ]

    y: aNumber [
        <category: 'accessing'>
        y := aNumber
    ]

    x: across y: down [
        <category: 'accessing'>
        self setX: across setY: down
    ]

    transpose [
        <category: 'accessing'>
        ^self transposed
    ]

    asRectangle [
        <category: 'converting'>
        ^self extent: 0 @ 0
    ]

    truncatedGrid: aPoint [
        <category: 'converting'>
        ^self truncateTo: aPoint
    ]
]

Rectangle extend [
    Rectangle class >> left: left top: top right: right bottom: bottom [
        <category: 'instance creation'>
        ^self origin: left @ top corner: right @ bottom
    ]

    Rectangle class >> new [
        <category: 'instance creation'>
        ^self basicNew origin: 0 @ 0 corner: 0 @ 0; initialize; yourself
    ]

    origin: aPoint [
        <category: 'accessing'>
        origin := aPoint
    ]

    corner: aPoint [
        <category: 'accessing'>
        corner := aPoint
    ]

    extent: aPoint [
        <category: 'accessing'>
        corner := origin + aPoint
    ]

    origin: topLeft corner: bottomRight [
        <category: 'accessing'>
        self setOrigin: topLeft corner: bottomRight
    ]

    origin: topLeft extent: size [
        <category: 'accessing'>
        self origin: topLeft corner: topLeft + size
    ]

    topLeft: aPoint [
        <category: 'accessing'>
        self origin: aPoint
    ]

    bottomRight: aPoint [
        <category: 'accessing'>
        self corner: aPoint
    ]

    left: x [
        <category: 'accessing'>
        origin := x @ origin y
    ]

    top: y [
        <category: 'accessing'>
        origin := origin x @ y
    ]

    right: x [
        <category: 'accessing'>
        corner := x @ corner y
    ]

    bottom: y [
        <category: 'accessing'>
        corner := corner x @ y
    ]

    width: width [
        <category: 'accessing'>
        self right: self left + width
    ]

    height: height [
        <category: 'accessing'>
        self bottom: self top + height
    ]

    moveBy: aPoint [
        <category: 'moving'>
        self origin: origin + aPoint corner: corner + aPoint
    ]

    moveTo: aPoint [
        <category: 'moving'>
        self moveBy: aPoint - origin
    ]

    contains: aRectangle [
        <category: 'testing'>
        ^self containsRect: aRectangle
    ]
]
