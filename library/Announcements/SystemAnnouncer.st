Announcer subclass: SystemAnnouncer [
    <comment: 'An image announces changes to its code through me. A compiled program has none, so my subscribers hear
        only what it announces itself.'>
    <category: 'Announcements'>

    UniqueInstance := nil.

    SystemAnnouncer class >> uniqueInstance [
        <category: 'accessing'>
        ^Runtime critical: [UniqueInstance ifNil: [UniqueInstance := self new]]
    ]
]
