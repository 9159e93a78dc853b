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

    asAnnouncement [
        <category: 'announcing'>
        ^self
    ]

    prepareForDelivery [
        "Sent once, before any subscriber sees me."
        <category: 'announcing'>
    ]
]
