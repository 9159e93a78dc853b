Object subclass: Point [
    | x y |
    <comment: 'I am a pair of numbers: a place in a plane whose y grows downwards, or a vector. Arithmetic works on each coordinate, and takes a number as a Point with both the same.'>
    <category: 'Geometry'>

    Point class >> x: across y: down [
        <category: 'instance creation'>
        ^self basicNew setX: across setY: down
    ]

    Point class >> r: radius degrees: angle [
        <category: 'instance creation'>
        ^self r: radius theta: angle degreesToRadians
    ]

    Point class >> r: radius theta: angle [
        <category: 'instance creation'>
        ^self x: radius * angle cos y: radius * angle sin
    ]

    x [
        <category: 'accessing'>
        ^x
    ]

    y [
        <category: 'accessing'>
        ^y
    ]

    max [
        <category: 'accessing'>
        ^x max: y
    ]

    min [
        <category: 'accessing'>
        ^x min: y
    ]

    + operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a + b]
    ]

    - operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a - b]
    ]

    * operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a * b]
    ]

    / operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a / b]
    ]

    // operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a // b]
    ]

    \\ operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a \\ b]
    ]

    quo: operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a quo: b]
    ]

    rem: operand [
        <category: 'arithmetic'>
        ^self with: operand asPoint collect: [:a :b | a rem: b]
    ]

    abs [
        <category: 'arithmetic'>
        ^x abs @ y abs
    ]

    negated [
        <category: 'arithmetic'>
        ^x negated @ y negated
    ]

    reciprocal [
        <category: 'arithmetic'>
        ^x reciprocal @ y reciprocal
    ]

    sign [
        <category: 'arithmetic'>
        ^x sign @ y sign
    ]

    adaptToNumber: aNumber andSend: selector [
        "A program's own kind of number sends this when I am the argument of its operation."
        <category: 'arithmetic'>
        ^(aNumber perform: selector with: x) @ (aNumber perform: selector with: y)
    ]

    = anObject [
        <category: 'comparing'>
        ^anObject isPoint and: [x = anObject x and: [y = anObject y]]
    ]

    hash [
        <category: 'comparing'>
        ^(x hash hashMultiply bitXor: y hash) hashMultiply
    ]

    < operand [
        "Answer whether I am above and to the left of operand."
        <category: 'comparing'>
        ^x < operand asPoint x and: [y < operand asPoint y]
    ]

    <= operand [
        <category: 'comparing'>
        ^x <= operand asPoint x and: [y <= operand asPoint y]
    ]

    > operand [
        <category: 'comparing'>
        ^x > operand asPoint x and: [y > operand asPoint y]
    ]

    >= operand [
        <category: 'comparing'>
        ^x >= operand asPoint x and: [y >= operand asPoint y]
    ]

    max: aPoint [
        <category: 'comparing'>
        ^(x max: aPoint x) @ (y max: aPoint y)
    ]

    min: aPoint [
        <category: 'comparing'>
        ^(x min: aPoint x) @ (y min: aPoint y)
    ]

    min: upper max: lower [
        <category: 'comparing'>
        ^(self min: upper) max: lower
    ]

    between: lower and: upper [
        <category: 'comparing'>
        ^self >= lower and: [self <= upper]
    ]

    closeTo: aPoint precision: tolerance [
        <category: 'comparing'>
        ^(x closeTo: aPoint x precision: tolerance) and: [y closeTo: aPoint y precision: tolerance]
    ]

    isPoint [
        <category: 'testing'>
        ^true
    ]

    isZero [
        <category: 'testing'>
        ^x isZero and: [y isZero]
    ]

    isIntegerPoint [
        <category: 'testing'>
        ^x isInteger and: [y isInteger]
    ]

    isFloatPoint [
        <category: 'testing'>
        ^x isFloat and: [y isFloat]
    ]

    isInsideRectangle: aRectangle [
        <category: 'testing'>
        ^aRectangle containsPoint: self
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self class == Point
    ]

    truncated [
        <category: 'rounding'>
        ^x truncated @ y truncated
    ]

    rounded [
        <category: 'rounding'>
        ^x rounded @ y rounded
    ]

    floor [
        <category: 'rounding'>
        ^x floor @ y floor
    ]

    ceiling [
        <category: 'rounding'>
        ^x ceiling @ y ceiling
    ]

    roundTo: grid [
        <category: 'rounding'>
        ^self with: grid asPoint collect: [:a :b | a roundTo: b]
    ]

    roundUpTo: grid [
        <category: 'rounding'>
        ^self with: grid asPoint collect: [:a :b | a roundUpTo: b]
    ]

    roundDownTo: grid [
        <category: 'rounding'>
        ^self with: grid asPoint collect: [:a :b | a roundDownTo: b]
    ]

    truncateTo: grid [
        <category: 'rounding'>
        ^self with: grid asPoint collect: [:a :b | a truncateTo: b]
    ]

    grid: aPoint [
        <category: 'rounding'>
        ^self + (aPoint // 2) truncateTo: aPoint
    ]

    dotProduct: aPoint [
        <category: 'vectors'>
        ^x * aPoint x + (y * aPoint y)
    ]

    crossProduct: aPoint [
        <category: 'vectors'>
        ^x * aPoint y - (y * aPoint x)
    ]

    squaredDistanceTo: aPoint [
        <category: 'vectors'>
        ^(aPoint x - x) squared + (aPoint y - y) squared
    ]

    distanceTo: aPoint [
        <category: 'vectors'>
        ^(self squaredDistanceTo: aPoint) sqrt
    ]

    dist: aPoint [
        <category: 'vectors'>
        ^self distanceTo: aPoint
    ]

    r [
        <category: 'vectors'>
        ^(self dotProduct: self) sqrt
    ]

    theta [
        "Answer my angle in radians, from 0 up to a whole turn."
        <category: 'vectors'>
        | angle |
        angle := y arcTan: x.
        ^angle < 0.0 ifTrue: [angle + Float twoPi] ifFalse: [angle]
    ]

    degrees [
        <category: 'vectors'>
        ^self theta radiansToDegrees
    ]

    angle [
        <category: 'vectors'>
        ^y arcTan: x
    ]

    angleWith: aPoint [
        <category: 'vectors'>
        ^aPoint angle - self angle
    ]

    normalized [
        <category: 'vectors'>
        ^self / self r
    ]

    normal [
        "Answer the unit vector a right angle on from me."
        <category: 'vectors'>
        ^self isZero ifTrue: [-1 @ 0] ifFalse: [self rightRotated normalized]
    ]

    transposed [
        <category: 'vectors'>
        ^y @ x
    ]

    leftRotated [
        <category: 'vectors'>
        ^y @ x negated
    ]

    rightRotated [
        <category: 'vectors'>
        ^y negated @ x
    ]

    rotateBy: angle about: center [
        "Turn anticlockwise, as seen with y downwards."
        <category: 'vectors'>
        ^center + (Point r: (self - center) r theta: (self - center) theta - angle)
    ]

    rotateBy: direction centerAt: center [
        <category: 'vectors'>
        direction == #right ifTrue: [^(self - center) rightRotated + center].
        direction == #left ifTrue: [^(self - center) leftRotated + center].
        direction == #pi ifTrue: [^center * 2 - self].
        ^self error: 'a direction must be #right, #left or #pi'
    ]

    flipBy: direction centerAt: center [
        <category: 'vectors'>
        direction == #vertical ifTrue: [^x @ (center y * 2 - y)].
        direction == #horizontal ifTrue: [^center x * 2 - x @ y].
        ^self error: 'a direction must be #vertical or #horizontal'
    ]

    bearingToPoint: aPoint [
        "Answer whole degrees, clockwise from straight up."
        <category: 'vectors'>
        ^self = aPoint ifTrue: [0] ifFalse: [(aPoint - self) rightRotated degrees rounded \\ 360]
    ]

    fourDirections [
        <category: 'vectors'>
        ^{self leftRotated. self rightRotated. self. self negated}
    ]

    translateBy: delta [
        <category: 'vectors'>
        ^self + delta
    ]

    scaleBy: factor [
        <category: 'vectors'>
        ^self * factor
    ]

    interpolateTo: end at: fraction [
        <category: 'vectors'>
        ^end - self * fraction + self
    ]

    adhereTo: aRectangle [
        <category: 'vectors'>
        ^self min: aRectangle corner max: aRectangle origin
    ]

    fourNeighbors [
        <category: 'vectors'>
        ^{self + (1 @ 0). self + (0 @ 1). self + (-1 @ 0). self + (0 @ -1)}
    ]

    eightNeighbors [
        <category: 'vectors'>
        ^{1 @ 0. 1 @ 1. 0 @ 1. -1 @ 1. -1 @ 0. -1 @ -1. 0 @ -1. 1 @ -1} collect: [:step | self + step]
    ]

    asPoint [
        <category: 'converting'>
        ^self
    ]

    asFloatPoint [
        <category: 'converting'>
        ^x asFloat @ y asFloat
    ]

    asIntegerPoint [
        <category: 'converting'>
        ^x asInteger @ y asInteger
    ]

    corner: aPoint [
        <category: 'converting'>
        ^Rectangle point: self point: aPoint
    ]

    extent: aPoint [
        <category: 'converting'>
        ^Rectangle origin: self extent: aPoint
    ]

    rectangle: aPoint [
        <category: 'converting'>
        ^Rectangle point: self point: aPoint
    ]

    printOn: aStream [
        "A space keeps @ and a minus sign from reading as one selector."
        <category: 'printing'>
        aStream nextPut: $(; print: x; nextPut: $@.
        (y isNumber and: [y negative]) ifTrue: [aStream space].
        aStream print: y; nextPut: $)
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    coerceRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^(aBlock value: aNumber value: x) @ (aBlock value: aNumber value: y)
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^(aBlock value: aFloat value: x) @ (aBlock value: aFloat value: y)
    ]

    compareRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^(aBlock value: aNumber value: x) and: [aBlock value: aNumber value: y]
    ]

    compareFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^(aBlock value: aFloat value: x) and: [aBlock value: aFloat value: y]
    ]

    reflectedAbout: aPoint [
        <category: 'geometry'>
        ^aPoint * 2 - self
    ]

    sortsBefore: aPoint [
        "Answer whether I come first in reading order."
        <category: 'geometry'>
        ^y = aPoint y ifTrue: [x <= aPoint x] ifFalse: [y < aPoint y]
    ]

    triangleArea: second with: third [
        <category: 'geometry'>
        ^(second - self crossProduct: third - self) abs / 2
    ]

    insideTriangle: a with: b with: c [
        "Answer whether I am within the triangle or on its edge."
        <category: 'geometry'>
        | sides |
        sides := {b - a crossProduct: self - a. c - b crossProduct: self - b. a - c crossProduct: self - c}.
        ^sides min >= 0 or: [sides max <= 0]
    ]

    nearestPointAlongLineFrom: start to: stop [
        "The line goes on past both points."
        <category: 'geometry'>
        ^start interpolateTo: stop at: (self projectionFrom: start to: stop)
    ]

    nearestPointOnLineFrom: start to: stop [
        <category: 'geometry'>
        ^(start interpolateTo: stop at: ((self projectionFrom: start to: stop) min: 1 max: 0)) rounded
    ]

    to: stop intersects: otherStart to: otherStop [
        "Answer whether two segments have a point in common."
        <category: 'geometry'>
        ^(self to: stop separates: otherStart and: otherStop)
            and: [(otherStart to: otherStop separates: self and: stop)
            and: [((self min: stop) max: (otherStart min: otherStop)) <= ((self max: stop) min: (otherStart max: otherStop))]]
    ]

    setX: across setY: down [
        <category: 'private'>
        x := across.
        y := down
    ]

    with: aPoint collect: aBlock [
        <category: 'private'>
        ^(aBlock value: x value: aPoint x) @ (aBlock value: y value: aPoint y)
    ]

    projectionFrom: start to: stop [
        <category: 'private'>
        ^start = stop ifTrue: [0] ifFalse: [(self - start dotProduct: stop - start) / (start squaredDistanceTo: stop)]
    ]

    to: stop separates: a and: b [
        <category: 'private'>
        ^(stop - self crossProduct: a - self) sign * (stop - self crossProduct: b - self) sign <= 0
    ]
]
