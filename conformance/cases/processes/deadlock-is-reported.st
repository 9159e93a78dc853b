Object subclass: Diner [
    take: first then: second after: ready and: other [
        first critical: [ready signal. other wait. second critical: []]
    ]
]
| left right a b |
left := Mutex new. right := Mutex new. a := Semaphore new. b := Semaphore new.
'before' displayNl.
[Diner new take: left then: right after: a and: b] forkNamed: 'second diner'.
Diner new take: right then: left after: b and: a.
'never' displayNl.
