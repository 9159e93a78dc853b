Object subclass: Announcer [
    | subscriptions isSuspended |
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
        (self isSuspended or: [subscriptions isEmpty]) ifTrue: [^announcement].
        announcement prepareForDelivery.
        self deliver: announcement to: subscriptions readStream.
        ^announcement
    ]

    isSuspended [
        <category: 'announcing'>
        ^isSuspended == true
    ]

    suspendAllWhile: aBlock [
        "What is announced meanwhile is lost."
        <category: 'announcing'>
        | wasSuspended |
        wasSuspended := isSuspended.
        isSuspended := true.
        ^aBlock ensure: [isSuspended := wasSuspended]
    ]

    when: announcementClass do: aBlock for: subscriber [
        <category: 'subscribing'>
        ^self addSubscription: (AnnouncementSubscription new announcer: self when: announcementClass do: aBlock for: subscriber)
    ]

    when: announcementClass do: aBlock [
        <category: 'subscribing'>
        ^self when: announcementClass do: aBlock for: nil
    ]

    when: announcementClass send: selector to: subscriber [
        <category: 'subscribing'>
        ^self when: announcementClass do: (self actionSending: selector to: subscriber) for: subscriber
    ]

    unsubscribe: subscriber [
        <category: 'subscribing'>
        Runtime critical: [subscriptions := subscriptions reject: [:each | each subscriber == subscriber]]
    ]

    removeSubscription: subscription [
        <category: 'subscribing'>
        Runtime critical: [subscriptions := subscriptions copyWithout: subscription]
    ]

    weak [
        <category: 'subscribing'>
        ^WeakSubscriptionBuilder new setAnnouncer: self
    ]

    subscriptionsForClass: aClass [
        <category: 'subscribing'>
        ^subscriptions select: [:each | each subscriber class == aClass]
    ]

    numberOfSubscriptions [
        <category: 'accessing'>
        ^self liveSubscriptions size
    ]

    hasSubscriber: anObject [
        <category: 'accessing'>
        ^subscriptions anySatisfy: [:each | each subscriber == anObject]
    ]

    deliver: anAnnouncement to: waiting [
        "An action that is unwound, as by an error, does not keep the announcement from the others."
        <category: 'private'>
        [waiting do: [:each | each deliver: anAnnouncement]] ifCurtailed: [self deliver: anAnnouncement to: waiting]
    ]

    addSubscription: subscription [
        <category: 'private'>
        Runtime critical: [subscriptions := self liveSubscriptions copyWith: subscription].
        ^subscription
    ]

    liveSubscriptions [
        <category: 'private'>
        ^subscriptions reject: [:each | each action isNil]
    ]

    actionSending: selector to: subscriber [
        <category: 'private'>
        ^[:announcement | subscriber perform: selector withEnoughArguments: {announcement. self}]
    ]
]
