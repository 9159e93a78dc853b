Notification subclass: Warning [
    <comment: 'I say that something is suspect. If nothing handles me, I am printed on standard error and the
        program goes on.'>
    <category: 'Exceptions-Kernel'>

    defaultAction [
        <category: 'signalling'>
        Stdio stderr showCr: self description.
        ^nil
    ]
]
