String extend [
    asText [
        <category: 'converting'>
        ^Text fromString: self
    ]
]
