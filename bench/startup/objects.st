"Builds over 100 MB of one kind of object, and prints a few. Given a file name too, it writes a snapshot that does that."
Object subclass: Entry [
    | name kind neighbour |
    name: aString neighbour: anEntry [ name := aString. kind := #entry. neighbour := anEntry ]
    printOn: aStream [ aStream nextPutAll: name; space; nextPutAll: kind ]
]

| kind objects report previous |
kind := Smalltalk arguments first.
kind = 'dictionary' ifTrue: [
    objects := Dictionary new.
    1 to: 1000000 do: [:index |
        objects at: index put: (previous := Entry new name: 'entry ' , index printString neighbour: previous)]].
kind = 'arrays' ifTrue: [objects := (1 to: 1000000) collect: [:index | Array new: 11 withAll: index]].
report := [#(1 500000 1000000) do: [:index | (objects at: index) printNl]].
Smalltalk arguments size > 1 ifTrue: [Smalltalk snapshot: Smalltalk arguments last resume: report] ifFalse: report
