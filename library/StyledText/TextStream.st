WriteStream subclass: TextStream [
    <comment: 'I write a Text, and can give attributes to parts of it.'>
    <category: 'StyledText'>

    withAttribute: anAttribute do: aBlock [
        <category: 'writing'>
        ^self withAttributes: {anAttribute} do: aBlock
    ]

    withAttributes: attributes do: aBlock [
        <category: 'writing'>
        | start result |
        start := position + 1.
        result := aBlock value.
        collection := collection asText.
        attributes do: [:each | collection addAttribute: each from: start to: position].
        ^result
    ]
]
