Object subclass: VacatedSlot [
    <comment: 'This class itself marks the slot of a hash table whose entry was removed, so that searches go
        on past it. To a subclass with a search of its own, it looks like an entry that matches nothing.'>
    <category: 'Collections-Private'>

    VacatedSlot class >> key [
        <category: 'accessing'>
        ^self
    ]
]
