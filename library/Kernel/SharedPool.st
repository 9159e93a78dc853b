Object subclass: SharedPool [
    <comment: 'The class variables of a subclass of mine are seen by every class that names it among its pools.'>
    <category: 'Kernel-Classes'>
]
