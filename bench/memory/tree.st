Object subclass: Tree [
    | left right |
    Tree class >> depth: depth [
        depth = 0 ifTrue: [^self new].
        ^self new left: (self depth: depth - 1) right: (self depth: depth - 1)
    ]
    left: aTree right: anotherTree [ left := aTree. right := anotherTree ]
    size [ ^left ifNil: [1] ifNotNil: [1 + left size + right size] ]
]
