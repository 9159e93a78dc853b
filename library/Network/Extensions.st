String extend [
    asUrl [
        <category: 'network'>
        ^ZnUrl fromString: self
    ]

    asZnUrl [
        <category: 'network'>
        ^self asUrl
    ]

    asZnMimeType [
        <category: 'network'>
        ^ZnMimeType fromString: self
    ]
]

AbstractFileReference extend [
    asUrl [
        <category: 'converting'>
        ^ZnUrl new scheme: #file; addPathSegments: self absolutePath segments
    ]

    asZnUrl [
        <category: 'converting'>
        ^self asUrl
    ]
]
