Object subclass: AnnouncementCondition [
    | announcementClass condition |
    <comment: 'I stand for the announcements of a class for which a block answers true.'>
    <category: 'Announcements'>

    announcementClass: aClass condition: aBlock [
        <category: 'initialization'>
        announcementClass := aClass.
        condition := aBlock
    ]

    handlesAnnouncement: anAnnouncement [
        <category: 'testing'>
        ^(announcementClass handlesAnnouncement: anAnnouncement) and: [condition value: anAnnouncement]
    ]

    , other [
        <category: 'combining'>
        ^AnnouncementSet new , self , other
    ]

    - other [
        <category: 'combining'>
        ^self class new announcementClass: self condition: [:each | (other handlesAnnouncement: each) not]
    ]
]
