Object subclass: Account [
    | balance owner next |
    Account class >> named: aString [ ^self new setOwner: aString ]
    setOwner: aString [
        owner := aString.
        balance := 0.
        next := self ]
    deposit: amount [
        | old fee |
        old := balance.
        fee := amount // 10.
        amount > 100
            ifTrue: [
                | bonus |
                bonus := amount - 100.
                fee := fee - bonus ].
        balance := old + amount - fee.
        ^balance ]
    depositAll: amounts [
        | count label |
        count := 0.
        label := 'all'.
        amounts do: [:each | | result |
            result := self deposit: each.
            count := count + label size ].
        ^count ]
    first: items above: limit [
        items do: [:each |
            each > limit ifTrue: [ ^each ] ].
        ^nil ]
    , other [ ^other printNl ]
    >> other [ ^other printNl ]
    sort: numbers [
        | order |
        order := FFICallback signature: #(int (void *a, void *b)) block: [:a :b |
            numbers size printNl ].
        LibC default qsort: (LibC default calloc: 2 size: 4) count: 2 size: 4 compare: order ]
    waitFor: gate [
        "Nothing signals it."
        gate wait.
        ^gate ]
    show: values huge: huge tangle: tangle [
        values size printNl.
        ^{values. huge. tangle} ]
]

| account found gate waiter tangle |
account := Account named: 'Ada'.
found := account depositAll: #(50 105 7).
found := account first: #(1 2 3) above: 2.
account , Smalltalk arguments first; >> found.
gate := Semaphore new.
waiter := [ account waitFor: gate ] fork.
[ waiter isWaiting ] whileFalse: [ Processor yield ].
account sort: #(2 1).
tangle := Array new: 2.
tangle at: 1 put: tangle.
60 timesRepeat: [ tangle := {tangle. tangle} ].
(account
    show: {42. -7. 'it''s'. 'čaj😀'. String with: Character lf. #at:put:. #'a b'. $a. 1.5. 1.0e100. nil. true. false.
        #(1 #(2)). #[1 2]. 1 << 100. (1 << 70) negated. 3 @ 4. Account. account. [:x | x]}
    huge: (Array new: 1000000)
    tangle: tangle) size printNl.
Object subclass: Marker [ ]
found printNl.
Smalltalk exit: 0
