Object subclass: Announcement [
    <comment: 'I am an event that an Announcer delivers. Subscribers choose by my class, as handlers choose
        exceptions.'>
    <category: 'Announcements'>

    Announcement class >> asAnnouncement [
        <category: 'announcing'>
        ^self new
    ]

    Announcement class >> handlesAnnouncement: anAnnouncement [
        <category: 'announcing'>
        ^anAnnouncement isKindOf: self
    ]

    Announcement class >> , other [
        <category: 'announcing'>
        ^AnnouncementSet new , self , other
    ]

    Announcement class >> where: aBlock [
        <category: 'combining'>
        ^AnnouncementCondition new announcementClass: self condition: aBlock
    ]

    Announcement class >> - other [
        <category: 'combining'>
        ^self where: [:each | (other handlesAnnouncement: each) not]
    ]

    asAnnouncement [
        <category: 'announcing'>
        ^self
    ]

    prepareForDelivery [
        "Sent once, before any subscriber sees me."
        <category: 'announcing'>
    ]
]
