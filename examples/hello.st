"The smallest program: bin/stc run examples/hello.st"
Transcript showCr: 'Hello, world!'
