Error subclass: InstanceVariableNotFound [
    <comment: 'A class has no instance variable of the name that was asked for.'>
    <category: 'Reflection'>
]
