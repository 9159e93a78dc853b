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
