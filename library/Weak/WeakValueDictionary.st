WeakDictionary subclass: WeakValueDictionary [
    <comment: 'I lose an entry when nothing else holds its value.'>
    <category: 'Weak-Collections'>

    entryClass [
        <category: 'private'>
        ^WeakValueAssociation
    ]
]
