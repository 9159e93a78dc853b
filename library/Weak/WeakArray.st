ArrayedCollection subclass: WeakArray [
    <shape: #weak>
    <comment: 'I do not keep my elements alive. One that nothing else holds becomes nil.'>
    <category: 'Weak-Collections'>
]
