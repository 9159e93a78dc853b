LinkedList subclass: Stack [
    <comment: 'I give back first what was pushed last. My top is my first element.'>
    <category: 'Collections-Sequenceable'>

    push: anObject [
        <category: 'accessing'>
        self addFirst: (ValueLink value: anObject).
        ^anObject
    ]

    pop [
        <category: 'accessing'>
        ^self removeFirst
    ]

    top [
        <category: 'accessing'>
        ^self first
    ]
]
