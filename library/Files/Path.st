Object subclass: Path [
    | segments |
    <comment: 'I am a place in a file system, as a sequence of names. I never change, and never touch a disk.'>
    <category: 'Files-Paths'>

    Path class >> root [
        <category: 'instance creation'>
        ^AbsolutePath withAll: #()
    ]

    Path class >> workingDirectory [
        <category: 'instance creation'>
        ^RelativePath withAll: #()
    ]

    Path class >> / aString [
        <category: 'instance creation'>
        ^self root / aString
    ]

    Path class >> * aString [
        <category: 'instance creation'>
        ^self workingDirectory / aString
    ]

    Path class >> withAll: names [
        <category: 'instance creation'>
        ^self basicNew setSegments: names asArray
    ]

    Path class >> from: aString [
        <category: 'instance creation'>
        ^((aString beginsWith: '/') ifTrue: [AbsolutePath] ifFalse: [RelativePath])
            withAll: ((aString asString substrings: '/') reject: [:each | each = '.'])
    ]

    Path class >> parent [
        <category: 'instance creation'>
        ^self workingDirectory parent
    ]

    Path class >> from: aString delimiter: aCharacter [
        <category: 'instance creation'>
        ^self from: (aString copyReplacing: aCharacter withObject: $/)
    ]

    segments [
        <category: 'accessing'>
        ^segments copy
    ]

    size [
        <category: 'accessing'>
        ^segments size
    ]

    at: index [
        <category: 'accessing'>
        ^segments at: index
    ]

    do: aBlock [
        <category: 'accessing'>
        segments do: aBlock
    ]

    basename [
        <category: 'accessing'>
        ^segments isEmpty ifTrue: [self pathString] ifFalse: [segments last]
    ]

    basenameWithoutExtension [
        <category: 'accessing'>
        ^self basename copyUpToLast: $.
    ]

    base [
        <category: 'accessing'>
        ^self basenameWithoutExtension
    ]

    extension [
        <category: 'accessing'>
        ^self basename copyAfterLast: $.
    ]

    extensions [
        <category: 'accessing'>
        ^(self basename copyAfter: $.) substrings: '.'
    ]

    pathString [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    fullName [
        <category: 'accessing'>
        ^self pathString
    ]

    delimiter [
        <category: 'accessing'>
        ^$/
    ]

    / aString [
        <category: 'navigating'>
        ^self class withAll: segments , aString asPath segments
    ]

    , extension [
        <category: 'navigating'>
        ^self withName: self basename , '.' , extension
    ]

    withExtension: extension [
        <category: 'navigating'>
        ^self withName: self basenameWithoutExtension , '.' , extension
    ]

    withoutExtension [
        <category: 'navigating'>
        ^self withName: self basenameWithoutExtension
    ]

    withName: aString [
        <category: 'navigating'>
        ^self parent / aString
    ]

    parent [
        <category: 'navigating'>
        self isRoot ifTrue: [^self].
        (segments isEmpty or: [segments last = '..']) ifTrue: [^self / '..'].
        ^self class withAll: segments allButLast
    ]

    resolve: aPathOrString [
        <category: 'navigating'>
        | other |
        other := aPathOrString asPath.
        ^other isAbsolute ifTrue: [other] ifFalse: [self / other]
    ]

    relativeTo: aPathOrString [
        <category: 'navigating'>
        | base shared |
        base := aPathOrString asPath.
        shared := self countSharedWith: base.
        ^RelativePath withAll: (Array new: base size - shared withAll: '..') , (segments allButFirst: shared)
    ]

    canonicalize [
        "Answers the same place without the names that a following .. undoes."
        <category: 'navigating'>
        ^segments inject: (self class withAll: #()) into: [:path :each |
            each = '..' ifTrue: [path parent] ifFalse: [path / each]]
    ]

    makeRelative: aPath [
        <category: 'navigating'>
        ^aPath relativeTo: self
    ]

    isAbsolute [
        <category: 'testing'>
        ^self subclassResponsibility
    ]

    isRelative [
        <category: 'testing'>
        ^self isAbsolute not
    ]

    isEmpty [
        <category: 'testing'>
        ^segments isEmpty
    ]

    isRoot [
        <category: 'testing'>
        ^self isAbsolute and: [self isEmpty]
    ]

    isWorkingDirectory [
        <category: 'testing'>
        ^self isRelative and: [self isEmpty]
    ]

    contains: aPath [
        <category: 'testing'>
        ^self class == aPath class and: [aPath size > self size and: [(self countSharedWith: aPath) = self size]]
    ]

    isChildOf: aPath [
        <category: 'testing'>
        ^self parent = aPath
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [segments = other segments]
    ]

    hash [
        <category: 'comparing'>
        ^segments hash
    ]

    <= other [
        <category: 'comparing'>
        ^self pathString <= other pathString
    ]

    absolutePath [
        <category: 'converting'>
        ^self isAbsolute ifTrue: [self] ifFalse: [self asFileReference absolutePath]
    ]

    asPath [
        <category: 'converting'>
        ^self
    ]

    asFileReference [
        <category: 'converting'>
        ^FileSystem disk referenceTo: self
    ]

    printOn: aStream [
        <category: 'printing'>
        self isEmpty ifTrue: [^aStream nextPutAll: (self isRoot ifTrue: ['Path root'] ifFalse: ['Path workingDirectory'])].
        aStream nextPutAll: (self isAbsolute ifTrue: ['Path / '] ifFalse: ['Path * ']).
        segments do: [:each | aStream print: each] separatedBy: [aStream nextPutAll: ' / ']
    ]

    countSharedWith: aPath [
        <category: 'private'>
        | limit |
        limit := self size min: aPath size.
        1 to: limit do: [:index | (self at: index) = (aPath at: index) ifFalse: [^index - 1]].
        ^limit
    ]

    setSegments: anArray [
        <category: 'private'>
        segments := anArray
    ]
]
