Set subclass: AnnouncementSet [
    <comment: 'I am several classes of Announcement that one subscription covers.'>
    <category: 'Announcements'>

    , announcementClass [
        <category: 'announcing'>
        ^self copyWith: announcementClass
    ]

    handlesAnnouncement: anAnnouncement [
        <category: 'announcing'>
        ^self anySatisfy: [:each | each handlesAnnouncement: anAnnouncement]
    ]

    - other [
        <category: 'combining'>
        ^(Announcement where: [:each | self handlesAnnouncement: each]) - other
    ]
]
