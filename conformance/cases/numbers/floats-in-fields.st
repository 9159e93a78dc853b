"Fields that hold only Floats and nil are raw doubles at -O2, and nothing shows it."
Object subclass: Probe [
    | label reading previous |
    label: aString [ label := aString ]
    reading [ ^reading ]
    record: aFloat [ previous := reading. reading := aFloat ]
    forget [ reading := nil ]
    change [ ^previous ifNil: [#first] ifNotNil: [reading - previous] ]
    printOn: aStream [ aStream print: label; space; print: reading; space; print: previous ]
]
Probe subclass: Gauge [
    | scale |
    scale: aFloat [ scale := aFloat ]
    scaled [ ^reading * scale ]
]
Object subclass: Inspected [
    | weight |
    weight: aFloat [ weight := aFloat ]
]

| probe gauge kept tiny |
probe := Probe new label: 'p'.
probe printNl.
(probe record: 1.5) change printNl.
(probe record: -0.25) change printNl.
(probe copy forget; record: 1.0e300; yourself) printNl.
probe printNl.
gauge := ({Probe. Gauge} at: Smalltalk arguments size + 2) new.
([gauge scaled] on: MessageNotUnderstood do: [:e | e receiver]) printNl.
(gauge label: 'g'; scale: 4.0; record: 0.5; scaled) printNl.
(probe record: Float nan) reading isNaN printNl.
(probe record: (Float fromIEEE64Bit: 16r7FF57C0000000006)) reading isNaN printNl.
(probe record: (Float fromIEEE64Bit: 16rFFF57C0000000006) negated) reading isNaN printNl.
[| doubles |
    doubles := Float64Array new: 1.
    (ExternalAddress on: doubles) unsignedLongLongAt: 1 put: 16r7FF57C0000000006.
    (probe record: doubles first) reading isNaN printNl] value.
((Inspected new weight: 2.5) instVarAt: 1) printNl.

"The bits of a subnormal Float may look like a pointer, and the collector must not follow them."
tiny := [:index | Float fromIEEE64Bit: 16r7F0000000001 + (index * 16r10000008)].
kept := (1 to: 4000) collect: [:index | Probe new label: index printString; record: (tiny value: index)].
Smalltalk garbageCollect.
(kept withIndexCollect: [:each :index | each reading = (tiny value: index)]) asSet printNl.
