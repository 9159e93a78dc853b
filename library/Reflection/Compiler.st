Object subclass: Compiler [
    | source |
    <comment: 'I stand where an image has its compiler, and say why a compiled program has none.'>
    <category: 'Reflection'>

    Compiler class >> evaluate: aString [
        <category: 'evaluating'>
        ^self new evaluate: aString
    ]

    evaluate: aString [
        <category: 'evaluating'>
        ^UnsupportedFeature signal: 'a sealed program has no compiler, so it cannot compile or evaluate source code'
    ]

    source: aString [
        <category: 'evaluating'>
        source := aString
    ]

    evaluate [
        <category: 'evaluating'>
        ^self evaluate: source
    ]
]
