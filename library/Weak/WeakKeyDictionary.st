WeakDictionary subclass: WeakKeyDictionary [
    <comment: 'I lose an entry when nothing else holds its key. Its own value does not count.'>
    <category: 'Weak-Collections'>

    entryClass [
        <category: 'private'>
        ^WeakKeyAssociation
    ]
]
