Object subclass: LineSegment [
    | start end |
    <comment: 'I am the straight line from one Point to another.'>
    <category: 'Geometry'>

    LineSegment class >> from: startPoint to: endPoint [
        <category: 'instance creation'>
        ^self new from: startPoint to: endPoint
    ]

    from: startPoint to: endPoint [
        <category: 'initializing'>
        start := startPoint.
        end := endPoint
    ]

    start [
        <category: 'accessing'>
        ^start
    ]

    start: aPoint [
        <category: 'accessing'>
        start := aPoint
    ]

    end [
        <category: 'accessing'>
        ^end
    ]

    end: aPoint [
        <category: 'accessing'>
        end := aPoint
    ]

    direction [
        <category: 'accessing'>
        ^end - start
    ]

    length [
        <category: 'accessing'>
        ^start distanceTo: end
    ]

    bounds [
        <category: 'accessing'>
        ^start rectangle: end
    ]

    valueAt: fraction [
        "Answer the Point so far along me."
        <category: 'accessing'>
        ^start interpolateTo: end at: fraction
    ]

    reversed [
        <category: 'accessing'>
        ^self class from: end to: start
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPutAll: ' from: '; print: start; nextPutAll: ' to: '; print: end
    ]
]
