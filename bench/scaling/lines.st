"Counts the lines and characters of a file, read in the way that the first argument names."
| way file count characters tally |
way := Smalltalk arguments first.
file := Smalltalk arguments last asFileReference.
count := characters := 0.
tally := [:line | count := count + 1. characters := characters + line size].
way = 'nextLine' ifTrue: [file readStreamDo: [:in | [in atEnd] whileFalse: [tally value: in nextLine]]].
way = 'upTo' ifTrue: [file readStreamDo: [:in | [in atEnd] whileFalse: [tally value: (in upTo: Character lf)]]].
way = 'stdin' ifTrue: [[Stdio stdin atEnd] whileFalse: [tally value: Stdio stdin nextLine]].
way = 'contents' ifTrue: [file contents lines do: tally].
way = 'oneLine' ifTrue: [file readStreamDo: [:in | tally value: (in upTo: $|)]].
Transcript showCr: count printString , ' ' , characters printString
