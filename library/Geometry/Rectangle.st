Object subclass: Rectangle [
    | origin corner |
    <comment: 'I am the part of the plane from my origin, at the top left, up to but not including my corner.'>
    <category: 'Geometry'>

    Rectangle class >> origin: topLeft corner: bottomRight [
        "A side that would be negative is empty."
        <category: 'instance creation'>
        ^self basicNew setOrigin: topLeft corner: (bottomRight max: topLeft)
    ]

    Rectangle class >> origin: topLeft extent: size [
        <category: 'instance creation'>
        ^self origin: topLeft corner: topLeft + size
    ]

    Rectangle class >> point: aPoint point: opposite [
        <category: 'instance creation'>
        ^self origin: (aPoint min: opposite) corner: (aPoint max: opposite)
    ]

    Rectangle class >> center: aPoint extent: size [
        <category: 'instance creation'>
        ^self origin: aPoint - (size // 2) extent: size
    ]

    Rectangle class >> left: left right: right top: top bottom: bottom [
        <category: 'instance creation'>
        ^self origin: left @ top corner: right @ bottom
    ]

    Rectangle class >> encompassing: points [
        <category: 'instance creation'>
        ^self origin: (points fold: [:a :b | a min: b]) corner: (points fold: [:a :b | a max: b])
    ]

    Rectangle class >> merging: rectangles [
        <category: 'instance creation'>
        ^rectangles fold: [:a :b | a merge: b]
    ]

    origin [
        <category: 'accessing'>
        ^origin
    ]

    corner [
        <category: 'accessing'>
        ^corner
    ]

    extent [
        <category: 'accessing'>
        ^corner - origin
    ]

    width [
        <category: 'accessing'>
        ^corner x - origin x
    ]

    height [
        <category: 'accessing'>
        ^corner y - origin y
    ]

    area [
        <category: 'accessing'>
        ^self hasPositiveExtent ifTrue: [self width * self height] ifFalse: [0]
    ]

    left [
        <category: 'accessing'>
        ^origin x
    ]

    right [
        <category: 'accessing'>
        ^corner x
    ]

    top [
        <category: 'accessing'>
        ^origin y
    ]

    bottom [
        <category: 'accessing'>
        ^corner y
    ]

    center [
        <category: 'accessing'>
        ^origin + corner // 2
    ]

    floatCenter [
        <category: 'accessing'>
        ^origin + corner / 2.0
    ]

    topLeft [
        <category: 'accessing'>
        ^origin
    ]

    topRight [
        <category: 'accessing'>
        ^self right @ self top
    ]

    bottomLeft [
        <category: 'accessing'>
        ^self left @ self bottom
    ]

    bottomRight [
        <category: 'accessing'>
        ^corner
    ]

    topCenter [
        <category: 'accessing'>
        ^self center x @ self top
    ]

    bottomCenter [
        <category: 'accessing'>
        ^self center x @ self bottom
    ]

    leftCenter [
        <category: 'accessing'>
        ^self left @ self center y
    ]

    rightCenter [
        <category: 'accessing'>
        ^self right @ self center y
    ]

    corners [
        <category: 'accessing'>
        ^{self topLeft. self bottomLeft. self bottomRight. self topRight}
    ]

    = anObject [
        <category: 'comparing'>
        ^anObject isRectangle and: [origin = anObject origin and: [corner = anObject corner]]
    ]

    hash [
        <category: 'comparing'>
        ^origin hash hashMultiply bitXor: corner hash
    ]

    closeTo: other precision: tolerance [
        <category: 'comparing'>
        ^(origin closeTo: other origin precision: tolerance) and: [corner closeTo: other corner precision: tolerance]
    ]

    isRectangle [
        <category: 'testing'>
        ^true
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self class == Rectangle
    ]

    isZero [
        <category: 'testing'>
        ^origin isZero and: [corner isZero]
    ]

    isTall [
        <category: 'testing'>
        ^self height > self width
    ]

    isWide [
        <category: 'testing'>
        ^self width > self height
    ]

    hasPositiveExtent [
        <category: 'testing'>
        ^origin < corner
    ]

    containsPoint: aPoint [
        <category: 'testing'>
        ^origin <= aPoint and: [aPoint < corner]
    ]

    containsRect: aRectangle [
        <category: 'testing'>
        ^origin <= aRectangle origin and: [aRectangle corner <= corner]
    ]

    intersects: aRectangle [
        <category: 'testing'>
        ^(origin max: aRectangle origin) < (corner min: aRectangle corner)
    ]

    intersect: aRectangle [
        <category: 'combining'>
        ^self intersect: aRectangle ifNone: [0 @ 0 corner: 0 @ 0]
    ]

    intersect: aRectangle ifNone: aBlock [
        <category: 'combining'>
        (self intersects: aRectangle) ifFalse: [^aBlock value].
        ^(origin max: aRectangle origin) corner: (corner min: aRectangle corner)
    ]

    merge: aRectangle [
        <category: 'combining'>
        ^(origin min: aRectangle origin) corner: (corner max: aRectangle corner)
    ]

    encompass: aPoint [
        <category: 'combining'>
        ^(origin min: aPoint) corner: (corner max: aPoint)
    ]

    areasOutside: aRectangle [
        "Answer Rectangles that together cover what I do and aRectangle does not."
        <category: 'combining'>
        | common |
        common := self intersect: aRectangle ifNone: [^Array with: self].
        ^{self withBottom: common top.
          self withTop: common bottom.
          self left @ common top corner: common bottomLeft.
          common topRight corner: self right @ common bottom} select: [:each | each hasPositiveExtent]
    ]

    pointNearestTo: aPoint [
        "Answer the nearest Point on my border."
        <category: 'combining'>
        | inside |
        inside := aPoint adhereTo: self.
        ^{self left @ inside y. self right @ inside y. inside x @ self top. inside x @ self bottom}
            detectMin: [:each | each squaredDistanceTo: aPoint]
    ]

    amountToTranslateWithin: aRectangle [
        <category: 'combining'>
        ^((aRectangle corner - corner) min: 0 @ 0) max: aRectangle origin - origin
    ]

    translateBy: delta [
        <category: 'transforming'>
        ^origin + delta corner: corner + delta
    ]

    translatedToBeWithin: aRectangle [
        <category: 'transforming'>
        ^self translateBy: (self amountToTranslateWithin: aRectangle)
    ]

    align: aPoint with: destination [
        <category: 'transforming'>
        ^self translateBy: destination - aPoint
    ]

    scaleBy: factor [
        <category: 'transforming'>
        ^origin * factor corner: corner * factor
    ]

    expandBy: delta [
        "delta is a number, a Point, or a Rectangle with a margin for each corner."
        <category: 'transforming'>
        delta isRectangle ifTrue: [^origin - delta origin corner: corner + delta corner].
        ^origin - delta corner: corner + delta
    ]

    insetBy: delta [
        <category: 'transforming'>
        delta isRectangle ifTrue: [^self insetOriginBy: delta origin cornerBy: delta corner].
        ^self insetOriginBy: delta cornerBy: delta
    ]

    insetOriginBy: originDelta cornerBy: cornerDelta [
        <category: 'transforming'>
        ^Rectangle origin: origin + originDelta corner: corner - cornerDelta
    ]

    extendBy: delta [
        <category: 'transforming'>
        ^origin corner: corner + delta
    ]

    withLeft: x [
        <category: 'transforming'>
        ^(x min: self right) @ self top corner: corner
    ]

    withRight: x [
        <category: 'transforming'>
        ^Rectangle origin: origin corner: x @ self bottom
    ]

    withTop: y [
        <category: 'transforming'>
        ^self left @ (y min: self bottom) corner: corner
    ]

    withBottom: y [
        <category: 'transforming'>
        ^Rectangle origin: origin corner: self right @ y
    ]

    withWidth: width [
        <category: 'transforming'>
        ^origin extent: width @ self height
    ]

    withHeight: height [
        <category: 'transforming'>
        ^origin extent: self width @ height
    ]

    left: x [
        <category: 'transforming'>
        ^self withLeft: x
    ]

    right: x [
        <category: 'transforming'>
        ^self withRight: x
    ]

    top: y [
        <category: 'transforming'>
        ^self withTop: y
    ]

    bottom: y [
        <category: 'transforming'>
        ^self withBottom: y
    ]

    flipBy: direction centerAt: center [
        <category: 'transforming'>
        ^(origin flipBy: direction centerAt: center) corner: (corner flipBy: direction centerAt: center)
    ]

    rotateBy: direction centerAt: center [
        <category: 'transforming'>
        ^(origin rotateBy: direction centerAt: center) corner: (corner rotateBy: direction centerAt: center)
    ]

    rounded [
        <category: 'rounding'>
        ^origin rounded corner: corner rounded
    ]

    truncated [
        <category: 'rounding'>
        ^origin truncated corner: corner truncated
    ]

    floor [
        <category: 'rounding'>
        ^origin floor corner: corner floor
    ]

    ceiling [
        <category: 'rounding'>
        ^origin ceiling corner: corner ceiling
    ]

    expanded [
        <category: 'rounding'>
        ^origin floor corner: corner ceiling
    ]

    compressed [
        <category: 'rounding'>
        ^origin ceiling corner: corner floor
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: origin; nextPutAll: ' corner: '; print: corner
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(; print: self; nextPut: $)
    ]

    setOrigin: topLeft corner: bottomRight [
        <category: 'private'>
        origin := topLeft.
        corner := bottomRight
    ]

    setPoint: aPoint point: opposite [
        <category: 'private'>
        self setOrigin: (aPoint min: opposite) corner: (aPoint max: opposite)
    ]
]
