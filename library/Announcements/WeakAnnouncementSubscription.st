AnnouncementSubscription subclass: WeakAnnouncementSubscription [
    | holder |
    <comment: 'I last only while something else keeps my subscriber, even if my action refers to it.'>
    <category: 'Announcements'>

    announcer: anAnnouncer when: aClass do: aBlock for: anObject [
        <category: 'accessing'>
        super announcer: anAnnouncer when: aClass do: nil for: nil.
        holder := WeakKeyAssociation key: anObject value: aBlock
    ]

    subscriber [
        <category: 'accessing'>
        ^holder key
    ]

    action [
        <category: 'accessing'>
        ^holder value
    ]
]
