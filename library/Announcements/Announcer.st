Object subclass: Announcer [
    | subscriptions |
    <comment: 'I deliver announcements to those who subscribed, in that order. I replace my Array of subscriptions
        and never change it, so an action or another process may subscribe during a delivery.'>
    <category: 'Announcements'>

    initialize [
        <category: 'initialization'>
        subscriptions := #()
    ]

    announce: anAnnouncementOrClass [
        <category: 'announcing'>
        | announcement |
        announcement := anAnnouncementOrClass asAnnouncement.
        announcement prepareForDelivery.
        subscriptions do: [:each | each deliver: announcement].
        ^announcement
    ]

    when: announcementClass do: aBlock for: subscriber [
        <category: 'subscribing'>
        | subscription |
        subscription := AnnouncementSubscription new announcer: self when: announcementClass do: aBlock for: subscriber.
        Runtime critical: [subscriptions := subscriptions copyWith: subscription].
        ^subscription
    ]

    when: announcementClass do: aBlock [
        <category: 'subscribing'>
        ^self when: announcementClass do: aBlock for: nil
    ]

    when: announcementClass send: selector to: subscriber [
        <category: 'subscribing'>
        ^self
            when: announcementClass
            do: [:announcement | subscriber perform: selector withEnoughArguments: {announcement. self}]
            for: subscriber
    ]

    unsubscribe: subscriber [
        <category: 'subscribing'>
        Runtime critical: [subscriptions := subscriptions reject: [:each | each subscriber == subscriber]]
    ]

    removeSubscription: subscription [
        <category: 'subscribing'>
        Runtime critical: [subscriptions := subscriptions copyWithout: subscription]
    ]

    numberOfSubscriptions [
        <category: 'accessing'>
        ^subscriptions size
    ]

    hasSubscriber: anObject [
        <category: 'accessing'>
        ^subscriptions anySatisfy: [:each | each subscriber == anObject]
    ]
]
