Object subclass: NilElement [
    <comment: 'This class itself stands for nil in the table of a Set, where nil marks a free slot.'>
    <category: 'Collections-Private'>
]
