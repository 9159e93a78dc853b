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
]

Rectangle extend [
    Rectangle class >> left: left top: top right: right bottom: bottom [
        <category: 'instance creation'>
        ^self origin: left @ top corner: right @ bottom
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

    moveBy: aPoint [
        <category: 'accessing'>
        self origin: origin + aPoint corner: corner + aPoint
    ]

    moveTo: aPoint [
        <category: 'accessing'>
        self moveBy: aPoint - origin
    ]

    contains: aRectangle [
        <category: 'accessing'>
        ^self containsRect: aRectangle
    ]
]
