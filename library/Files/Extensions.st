String extend [
    asPath [
        <category: 'files'>
        ^Path from: self
    ]

    asFileReference [
        <category: 'files'>
        ^FileSystem disk referenceTo: self
    ]
]

Stdio class extend [
    stdin [
        <category: 'accessing'>
        ^TextFileReadStream standardInput
    ]
]

ByteArray extend [
    utf8DecodedOrNil [
        <category: 'files'>
        <runtime: 'string_decode_utf8' answers: #(String)>
        ^nil
    ]
]
