"The edges of the streams in memory, and a stream of one's own."
Stream subclass: Countdown [
    | count |
    from: anInteger [ count := anInteger ]
    atEnd [ ^count = 0 ]
    next [ ^(count := count - 1) + 1 ]
]

| input output lines |
input := 'aab--c--' readStream.
({input match: 'ab'. input upToAll: '--'. input peek: 2. input upToAll: '---'. input atEnd}) printNl.
({input back. input peekBack. input next: 5. input match: 'x'}) printNl.
(input reset; skip: -3; position) printNl.
(input skip: 99; position) printNl.
([input position: 9. #none] on: Error do: [:error | error class]) printNl.
([input nextPut: $a. #none] on: Error do: [:error | error class]) printNl.
input := ReadStream on: #(1 2 3 4 5 6) from: 2 to: 5.
({input next. input upTo: 4. input upTo: 6. input next}) printNl.
(#[1 2 3] readStream next: 5 into: (ByteArray new: 5)) printNl.
(('a;b,c' readStream upToAnyOf: ',;')) printNl.
input := (String streamContents: [:stream | stream << 'a'; cr; << 'b'; crlf; lf; << 'c']) readStream.
lines := (1 to: 5) collect: [:index | input nextLine].
(lines) printNl.

output := WriteStream on: String new.
output << 'abc' << $d << #('e' 'f'); position: 2; nextPut: $X.
({output contents. output size}) printNl.
(output setToEnd; ensureASpace; ensureASpace; next: 2 putAll: 'wxyz' startingAt: 2; contents) printNl.
(output reset; nextPut: (Character value: 955); nextPutAll: 'x'; contents) printNl.
((WriteStream on: #()) nextPutAll: (Set with: 1); nextPutAll: 'a'; nextPutAll: (2 to: 3); contents) printNl.
output := ReadWriteStream on: Array new.
output nextPutAll: #(1 2 3); reset.
({output upTo: 2. output peek. output upToEnd. output next. output contents}) printNl.
(String streamContents: [:stream | [stream nextPutAll: 'abc'] repeat] limitedTo: 7) printNl.

input := Countdown new from: 5.
({input next: 2. input nextMatchFor: 3. input upToEnd}) printNl.

"Making a stream resets it, which a subclass may rely on."
ReadStream subclass: CountingStream [
    | resets |
    reset [ super reset. resets := (resets ifNil: [0]) + 1 ]
    resets [ ^resets ]
]
(CountingStream on: 'abc') resets printNl.

"Integers as bytes."
output := ByteArray new writeStream.
output uint16: 16rCAFE; int32: -2; nextLittleEndianNumber: 3 put: 16r010203; uint32: 16rFFFFFFFF.
output contents hex printNl.
input := output contents readStream.
{input int16. input int32. input nextLittleEndianNumber: 3. input uint32} printNl.
({[output uint8: 256]. [output int8: -129]. [input uint16]} collect: [:each | each on: Error do: [:e | e messageText]]) printNl.

input := '"say ""hi""" a;b' readStream.
{input nextDelimited: $". input skipSeparatorsAndPeekNext. input upToAny: ';,'. input next} printNl.
(String streamContents: [:stream |
    (ZnNewLineWriterStream on: stream) forCrLf; cr; lf; lf; cr; nextPut: $a]) asByteArray printNl.

"A file is scanned as a String is, and going back to its start does not reveal a byte order mark."
(FileSystem memory / 'marked') in: [:file |
    file binaryWriteStreamDo: [:out | out nextPutAll: #[16rEF 16rBB 16rBF] , 'é: "a""b" x=1;y' utf8Encoded].
    file readStreamDo: [:in |
        {in peek: 2. in match: ': '. in nextDelimited: $". in nextMatchAll: ' y'. in upToAny: '=;'. in contentsOfEntireFile size} printNl]].

"So is any stream that has next, peek and atEnd."
(Generator on: [:out | 1 to: 5 do: [:each | out yield: each]]) in: [:in | {in peekFor: 1. in upTo: 4. in skipTo: 9} printNl].
