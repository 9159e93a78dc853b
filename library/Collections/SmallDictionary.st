OrderedDictionary subclass: SmallDictionary [
    <comment: 'I enumerate my keys in the order in which they were added, but compare without regard to it.'>
    <category: 'Collections-Unordered'>

    = other [
        <category: 'comparing'>
        ^self species == other species
            and: [self size = other size and: [self associations allSatisfy: [:each | other includesAssociation: each]]]
    ]
]
