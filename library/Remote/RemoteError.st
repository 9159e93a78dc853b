Error subclass: RemoteError [
    <comment: 'A message or object could not cross a RemoteConnection, or the other program signalled an exception
        whose class this one lacks. The connection goes on.'>
    <category: 'Remote-Core'>
]
