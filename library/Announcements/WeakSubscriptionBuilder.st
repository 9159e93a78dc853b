Object subclass: WeakSubscriptionBuilder [
    | announcer |
    <comment: 'I subscribe to an Announcer in such a way that it does not keep the subscribers alive.'>
    <category: 'Announcements'>

    when: announcementClass do: aBlock for: subscriber [
        <category: 'subscribing'>
        subscriber ifNil: [^announcer when: announcementClass do: aBlock].
        ^announcer addSubscription: (WeakAnnouncementSubscription new
            announcer: announcer when: announcementClass do: aBlock for: subscriber)
    ]

    when: announcementClass do: aBlock [
        "With no subscriber to wait for, this lasts."
        <category: 'subscribing'>
        ^self when: announcementClass do: aBlock for: nil
    ]

    when: announcementClass send: selector to: subscriber [
        <category: 'subscribing'>
        ^self when: announcementClass do: (announcer actionSending: selector to: subscriber) for: subscriber
    ]

    weak [
        <category: 'subscribing'>
        ^self
    ]

    setAnnouncer: anAnnouncer [
        <category: 'private'>
        announcer := anAnnouncer
    ]
]
