Object subclass: UUIDGenerator [
    <comment: 'I make random UUIDs.'>
    <category: 'Random'>

    UUIDGenerator class >> default [
        <category: 'generating'>
        ^self new
    ]

    UUIDGenerator class >> next [
        <category: 'generating'>
        ^UUID new
    ]

    next [
        <category: 'generating'>
        ^UUID new
    ]
]
