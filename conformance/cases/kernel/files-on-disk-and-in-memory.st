"One exercise, run in a temporary directory and in a memory file system, which must behave alike."
Object subclass: Exercise [
    | directory log |
    in: aReference [
        directory := aReference.
        log := OrderedCollection new.
        directory ensureCreateDirectory.
        [self text; bytes; longFile; tree; failures] ensure: [directory deleteAll].
        log add: directory exists.
        ^log
    ]
    text [
        | file |
        file := directory / 'notes.txt'.
        file writeStreamDo: [:out | out nextPutAll: 'a much longer first version'].
        file writeStreamDo: [:out | out << 'é€'; print: 42; lf; nextPut: $😀].
        file appendStreamDo: [:out | out crlf; nextPutAll: 'end'].
        log add: {file size. file contents size}.
        log add: (file readStreamDo: [:in | {in nextLine. in nextLine. in nextLine. in nextLine. in atEnd}]).
        log add: (file readStreamDo: [:in | {in peek. in next. in position. in upTo: $2. in reset; upToAll: '42'}]).
        log add: (file readStreamDo: [:in | in next: 3; skip: -2; next: 3]).
        file binaryWriteStreamDo: [:out | out nextPutAll: #[16rEF 16rBB 16rBF 104 105 13 33]].
        log add: (file readStreamDo: [:in | {in nextLine. in upToEnd}])
    ]
    bytes [
        | file |
        file := directory / 'data.bin'.
        file binaryWriteStreamDo: [:out | out nextPutAll: #[1 2 3 4]; nextPut: 255].
        file binaryWriteStreamDo: [:out | out position: 1; nextPut: 9].
        log add: file binaryContents.
        log add: (file binaryReadStreamDo: [:in | {in next. in upTo: 4. in position: 3; next: 10. in next}])
    ]
    longFile [
        "Lines and characters that straddle the buffer's edges."
        | file good |
        file := directory / 'long.txt'.
        file writeStreamDo: [:out | 1 to: 20000 do: [:i | out print: i; nextPut: $€; crlf]].
        good := 0.
        file readStreamDo: [:in | in linesDo: [:line | line = ((good + 1) printString , '€') ifTrue: [good := good + 1]]].
        log add: good.
        log add: (file readStreamDo: [:in |
            | same |
            same := 0.
            [in atEnd] whileFalse: [in peek = in next ifTrue: [same := same + 1]].
            same = file contents size])
    ]
    tree [
        (directory / 'a/b/c.tar.gz') ensureCreateFile.
        (directory / 'a') copyAllTo: directory / 'copy'.
        (directory / 'data.bin') moveTo: directory / 'copy'.
        (directory / 'long.txt') renameTo: 'short.txt'.
        log add: (directory allFiles collect: [:each | (each relativeTo: directory) pathString]).
        log add: {directory directoryNames. (directory filesMatching: 'n*.txt') size}
    ]
    failures [
        | closed |
        closed := (directory / 'notes.txt') readStreamDo: [:in | in].
        {[(directory / 'absent') contents]. [(directory / 'a') createDirectory]. [(directory / 'a') delete].
         [(directory / 'a') contents]. [(directory / 'absent') children]. [closed next].
         [(directory / 'copy/data.bin') contents]. [(directory / 'notes.txt') copyTo: directory / 'short.txt']}
            do: [:each | log add: (each on: FileException do: [:e | e class])]
    ]
]
| disk path |
disk := Exercise new in: (FileReference newTempFilePrefix: 'stc-files-' suffix: ' é').
disk do: [:each | each printNl].
(disk = (Exercise new in: FileSystem memory / 'work')) printNl.

path := '/usr//lib/./x.tar.gz' asPath.
{path pathString. path basename. path extension. path base. path parent pathString. (path withExtension: 'xz') basename} printNl.
{'a/../../b' asPath canonicalize pathString. (path relativeTo: '/usr/share') pathString} printNl.
('x' asFileReference = (FileSystem workingDirectory / 'x')) printNl.
