Error subclass: HTTPError [
    | code |
    <comment: 'A request cannot be served. The client gets my status code and my text.'>
    <category: 'HTTP'>

    HTTPError class >> signal: aString code: anInteger [
        <category: 'signalling'>
        ^(self new code: anInteger) signal: aString
    ]

    code [
        <category: 'accessing'>
        ^code ifNil: [400]
    ]

    code: anInteger [
        <category: 'accessing'>
        code := anInteger
    ]

    response [
        <category: 'accessing'>
        ^ZnResponse statusCode: self code entity: (ZnEntity text: self messageText , (String with: Character lf))
    ]
]
