Object subclass: RemoteParcel [
    | contents |
    <comment: 'I mark an object that is to cross as a copy, with its collections. It arrives without me.'>
    <category: 'Remote-Private'>

    RemoteParcel class >> with: anObject [
        <category: 'instance creation'>
        (RemoteCopying isRooted: anObject class)
            ifTrue: [RemoteError signal: 'an instance of ' , anObject class name , ' cannot leave its program'].
        ^self basicNew setContents: anObject
    ]

    contents [
        <category: 'accessing'>
        ^contents
    ]

    setContents: anObject [
        <category: 'private'>
        contents := anObject
    ]
]
