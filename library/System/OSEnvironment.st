Object subclass: OSEnvironment [
    <comment: 'I am the environment variables of the program, as a dictionary of Strings.'>
    <category: 'System-Environment'>

    OSEnvironment class >> current [
        <category: 'instance creation'>
        ^self new
    ]

    OSEnvironment class >> default [
        <category: 'instance creation'>
        ^self current
    ]

    at: name [
        <category: 'accessing'>
        ^self at: name ifAbsent: [KeyNotFound signalFor: name in: self]
    ]

    at: name ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self lookUp: name) ifNil: [absentBlock value]
    ]

    at: name ifPresent: presentBlock [
        <category: 'accessing'>
        ^self at: name ifPresent: presentBlock ifAbsent: [nil]
    ]

    at: name ifPresent: presentBlock ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self lookUp: name) ifNil: [absentBlock value] ifNotNil: [:value | presentBlock cull: value]
    ]

    at: name ifAbsentPut: aBlock [
        <category: 'accessing'>
        ^self at: name ifAbsent: [self at: name put: aBlock value]
    ]

    at: name put: aString [
        <category: 'accessing'>
        self set: name to: aString.
        ^aString
    ]

    removeKey: name [
        <category: 'accessing'>
        self set: name to: nil
    ]

    keys [
        <category: 'accessing'>
        ^self asDictionary keys
    ]

    includesKey: name [
        <category: 'testing'>
        ^(self lookUp: name) notNil
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        self entries do: [:entry | aBlock value: (entry copyUpTo: $=) value: (entry copyAfter: $=)]
    ]

    asDictionary [
        <category: 'converting'>
        | dictionary |
        dictionary := Dictionary new.
        self keysAndValuesDo: [:name :value | dictionary at: name put: value].
        ^dictionary
    ]

    entries [
        <category: 'private'>
        <runtime: 'environment_entries' answers: #(Array String)>
    ]

    lookUp: name [
        <category: 'private'>
        <runtime: 'environment_at' answers: #(nil String)>
    ]

    set: name to: aStringOrNil [
        <category: 'private'>
        <runtime: 'environment_at_put' answers: #(self)>
        ^self error: 'an environment variable needs a name without = and a String value'
    ]
]
