Object extend [
    isPoint [
        <category: 'testing'>
        ^false
    ]

    isRectangle [
        <category: 'testing'>
        ^false
    ]
]

Number extend [
    @ y [
        <category: 'converting'>
        ^Point x: self y: y
    ]

    asPoint [
        <category: 'converting'>
        ^self @ self
    ]
]
