Exception subclass: Notification [
    <comment: 'I tell whoever is listening. If nobody is, my signal answers nil.'>
    <category: 'Exceptions-Kernel'>

    defaultAction [
        <category: 'signalling'>
        ^nil
    ]
]
