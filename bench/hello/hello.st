'Hello, world' displayNl
