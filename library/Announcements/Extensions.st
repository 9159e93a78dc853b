Symbol extend [
    asAnnouncement [
        <category: 'announcing'>
        ^self
    ]

    prepareForDelivery [
        "A Symbol may stand for an announcement that carries nothing."
        <category: 'announcing'>
        ^self
    ]

    handlesAnnouncement: anAnnouncement [
        <category: 'announcing'>
        ^self == anAnnouncement
    ]
]
