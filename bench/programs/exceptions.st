"Exceptions: transfers between accounts, of which some are refused and unwind through clean-up blocks."
Error subclass: Overdrawn [
    | shortfall |
    shortfall [ ^shortfall ]
    shortfall: amount [ shortfall := amount ]
]
Object subclass: Account [
    | balance visits |
    initialize [ balance := 1000. visits := 0 ]
    visits [ ^visits ]
    deposit: amount [ balance := balance + amount ]
    withdraw: amount [
        amount > balance ifTrue: [Overdrawn new shortfall: amount - balance; signal].
        balance := balance - amount
    ]
    transfer: amount to: other [
        [self withdraw: amount. other deposit: amount] ensure: [visits := visits + 1]
    ]
]

| dice accounts checksum |
dice := Dice new.
accounts := (1 to: 100) collect: [:index | Account new].
checksum := 0.
3000000 timesRepeat: [| from to |
    from := accounts at: (dice below: 100) + 1.
    to := accounts at: (dice below: 100) + 1.
    [from transfer: (dice below: 100) to: to]
        on: Overdrawn
        do: [:error | checksum := checksum + error shortfall \\ 1000003]].
(checksum + accounts first visits) printNl
