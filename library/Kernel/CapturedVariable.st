Object subclass: CapturedVariable [
    <comment: 'I hold a variable that blocks share and assign. Only compiled code sees my instances.'>
    <category: 'Kernel-Private'>
]
