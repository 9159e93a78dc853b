FinalizationRegistry subclass: WeakRegistry [
    <comment: 'I am a FinalizationRegistry under its older name.'>
    <category: 'Weak-Finalization'>
]
