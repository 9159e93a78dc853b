"A second world, whose class has the same name as one of world.st's. It starts well unless FAIL_TO_START is set."

Object subclass: Account [
    Count := 0.

    Account class >> next [
        <export: #(int other_next(void))>
        ^Count := Count + 1
    ]
]

(Smalltalk getenv: 'FAIL_TO_START') ifNotNil: [:reason | Error signal: reason].
