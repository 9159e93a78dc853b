Object subclass: Compiler [
    <comment: 'I stand where an image has its compiler, and say why a compiled program has none.'>
    <category: 'Reflection'>

    Compiler class >> evaluate: source [
        <category: 'evaluating'>
        ^self new evaluate: source
    ]

    evaluate: source [
        <category: 'evaluating'>
        ^UnsupportedFeature signal: 'a sealed program has no compiler, so it cannot compile or evaluate source code'
    ]
]
