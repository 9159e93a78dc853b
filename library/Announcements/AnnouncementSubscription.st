Object subclass: AnnouncementSubscription [
    | announcer announcementClass subscriber action |
    <comment: 'I run an action for each announcement of one kind.'>
    <category: 'Announcements'>

    announcer: anAnnouncer when: aClass do: aBlock for: anObject [
        <category: 'initialization'>
        announcer := anAnnouncer.
        announcementClass := aClass.
        action := aBlock.
        subscriber := anObject
    ]

    announcer [
        <category: 'accessing'>
        ^announcer
    ]

    announcementClass [
        <category: 'accessing'>
        ^announcementClass
    ]

    subscriber [
        <category: 'accessing'>
        ^subscriber
    ]

    action [
        "Answer nil once I have lapsed."
        <category: 'accessing'>
        ^action
    ]

    deliver: anAnnouncement [
        <category: 'announcing'>
        (announcementClass handlesAnnouncement: anAnnouncement)
            ifTrue: [self action ifNotNil: [:block | block cull: anAnnouncement cull: announcer]]
    ]

    unregister [
        <category: 'subscribing'>
        announcer removeSubscription: self
    ]
]
