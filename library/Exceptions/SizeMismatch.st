Error subclass: SizeMismatch [
    <comment: 'Two collections that had to be of one size were not.'>
    <category: 'Exceptions-Collections'>

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['the collections differ in size']
    ]
]
