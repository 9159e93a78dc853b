Warning subclass: Deprecation [
    <comment: 'The program used something that is on its way out. If nothing handles me, it goes on in silence.'>
    <category: 'Exceptions-Language'>

    defaultAction [
        <category: 'handling'>
        ^nil
    ]
]
