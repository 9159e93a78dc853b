Object subclass: Mixer [
    | log |
    run [
        | sum last |
        log := 0.
        sum := self total: #(3 4 2.5 6).
        last := self fibonacci: 4 from: SmallInteger maxVal - 2.
        sum := self sign: sum.
        last := self first: #(1 5 9) above: 4.
        ^self spread: sum with: last ]
    total: numbers [
        | sum count scale |
        sum := 0.
        count := 0.
        scale := log + 2.
        numbers do: [:each |
            | term |
            term := each * scale.
            sum := sum + term.
            count := self note: count + 1 ].
        ^sum + count ]
    fibonacci: n from: start [
        | a b |
        a := 1.
        b := start.
        1 to: n do: [:i |
            | next |
            next := a + b.
            a := b.
            b := next.
            log := log + i ].
        ^a ]
    sign: x [
        | kind big |
        x > 10
            ifTrue: [ kind := 2. big := true ]
            ifFalse: [ kind := 1. big := false ].
        big ifTrue: [ log := log + kind ].
        log := log + 1.
        ^kind ]
    first: items above: limit [
        | tries |
        tries := 0.
        items do: [:item |
            tries := tries + 1.
            item > limit ifTrue: [ ^item + tries ] ].
        ^nil ]
    spread: p with: q [
        | a b c d e f |
        a := self note: p + 1.
        b := self note: a + q.
        c := self note: b + a.
        d := self note: c + b.
        e := self note: d + c.
        f := self note: e + d.
        ^a + b + c + d + e + f + p + q ]
    note: value [
        value = -1 ifTrue: [ ^self note: (self note: log) ].
        log := log + 1.
        ^value ]
]
Mixer new run
