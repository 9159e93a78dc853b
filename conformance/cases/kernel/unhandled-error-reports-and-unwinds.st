"An unhandled error prints its description and where it was signalled, then runs the pending ensure: blocks."
Object subclass: Account [
    withdraw: amount [
        ^self error: 'cannot withdraw ' , amount printString
    ]
    empty [
        #(10 20) do: [:each |
            self withdraw: each]
    ]
]
(Warning signal: 'low funds') printNl.
[[Account new empty] on: Error do: [:e | 'passed on' displayNl. e pass]]
    ensure: ['cleaned up' displayNl].
'never' displayNl
