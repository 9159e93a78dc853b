Error subclass: NetworkError [
    <comment: 'A socket or pipe could not do what was asked. The text has the system''s reason.'>
    <category: 'Sockets-Errors'>
]

NetworkError subclass: ConnectionTimedOut [
    <comment: 'The time allowed for an operation has run out.'>
    <category: 'Sockets-Errors'>
]

NetworkError subclass: ConnectionClosed [
    <comment: 'One end or the other has closed the connection.'>
    <category: 'Sockets-Errors'>
]

NetworkError subclass: ConnectionRefused [
    <comment: 'Nothing is listening at the address.'>
    <category: 'Sockets-Errors'>
]

NetworkError subclass: NameLookupFailure [
    <comment: 'A host''s name has no address.'>
    <category: 'Sockets-Errors'>
]
