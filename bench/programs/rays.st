"Floats in short-lived objects: traces rays among mirrored spheres."
Object subclass: Vector [
    | x y z |
    Vector class >> x: a y: b z: c [ ^self new setX: a y: b z: c ]
    setX: a y: b z: c [ x := a. y := b. z := c ]
    x [ ^x ]
    y [ ^y ]
    z [ ^z ]
    + other [ ^Vector x: x + other x y: y + other y z: z + other z ]
    - other [ ^Vector x: x - other x y: y - other y z: z - other z ]
    * factor [ ^Vector x: x * factor y: y * factor z: z * factor ]
    dot: other [ ^(x * other x) + (y * other y) + (z * other z) ]
    normalized [ ^self * (1.0 / (self dot: self) sqrt) ]
]
Object subclass: Sphere [
    | centre radius |
    centre: aVector radius: aFloat [ centre := aVector. radius := aFloat ]
    normalAt: point [ ^(point - centre) normalized ]
    distanceFrom: origin along: direction [
        "Answer a negative number for a miss."
        | offset middle discriminant |
        offset := centre - origin.
        middle := offset dot: direction.
        discriminant := (middle * middle) - (offset dot: offset) + (radius * radius).
        ^discriminant < 0.0 ifTrue: [-1.0] ifFalse: [middle - discriminant sqrt]
    ]
]
Object subclass: Scene [
    | spheres light |
    initialize [
        light := (Vector x: 1.0 y: 2.0 z: -2.0) normalized.
        spheres := (0 to: 15) collect: [:index |
            Sphere new centre: (Vector x: index \\ 4 - 1.5 y: index // 4 - 1.5 z: index \\ 3 + 4.0) radius: 0.55]
    ]
    brightnessFrom: origin along: direction bounces: bounces [
        | nearest distance point normal brightness reflected |
        distance := 1.0e9.
        spheres do: [:each | | candidate |
            candidate := each distanceFrom: origin along: direction.
            (candidate > 0.001 and: [candidate < distance]) ifTrue: [nearest := each. distance := candidate]].
        nearest ifNil: [^0.1].
        point := origin + (direction * distance).
        normal := nearest normalAt: point.
        brightness := (normal dot: light) max: 0.0.
        bounces = 0 ifTrue: [^brightness].
        reflected := direction - (normal * (2.0 * (direction dot: normal))).
        ^brightness + (0.5 * (self brightnessFrom: point along: reflected bounces: bounces - 1))
    ]
]

| scene eye total |
scene := Scene new.
eye := Vector x: 0.0 y: 0.0 z: 0.0.
total := 0.0.
0 to: 1199 do: [:row |
    0 to: 1199 do: [:column | | direction |
        direction := (Vector x: column / 1200.0 - 0.5 y: row / 1200.0 - 0.5 z: 1.0) normalized.
        total := total + (scene brightnessFrom: eye along: direction bounces: 4)]].
(total * 100.0) truncated printNl
