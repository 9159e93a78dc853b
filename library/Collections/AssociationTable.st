Array subclass: AssociationTable [
    <comment: 'I am the table of a Dictionary. The compiler works out one set of element classes for each class of
        Array, so having my own tells it that my elements are entries, whatever else the program keeps in Arrays.'>
    <category: 'Collections-Private'>
]
