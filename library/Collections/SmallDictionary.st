OrderedDictionary subclass: SmallDictionary [
    <comment: 'I enumerate my keys in the order in which they were added.'>
    <category: 'Collections-Unordered'>
]
