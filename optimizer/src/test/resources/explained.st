Object subclass: Report [
    | last |
    describe: things [
        last := things first @ things size.
        ^(things at: 2) printOn: Transcript
    ]
    sumOf: n [ ^(n @ n) x + 1 ]
    counter [
        | count |
        count := 0.
        ^[count := count + 1]
    ]
]

(Report new describe: {1. 'a'. #b. $c. 2.5. nil. true. 1 / 2}) printNl.
(Report new sumOf: Smalltalk arguments size) printNl.
Report new counter value printNl.
