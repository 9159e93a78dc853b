"Pins for a program in which any error may answer anything. See OptimisationTest."

Object subclass: Ledger [
    | entries |
    initialize [ entries := (1 to: Smalltalk arguments size) asArray ]

    total [
        <pass: 'inline' methodHas: 0 of: #(send call_block new_cell)>
        ^entries inject: 0 into: [:sum :each | sum + each]
    ]

    doubled [
        <pass: 'inline' methodHas: 0 of: #(send call_block)>
        ^entries collect: [:each | each + each]
    ]
]

| ledger stand |
ledger := Ledger new.
stand := Smalltalk arguments size caseOf: {
    [1] -> [Set new]. [2] -> [Bag new]. [3] -> [Heap new]. [4] -> [Dictionary new]. [5] -> [LinkedList new].
    [6] -> [OrderedCollection new]} otherwise: [1 to: 2].
[#(#total #doubled) do: [:selector | (ledger perform: selector) isNil printNl]]
    on: Error
    do: [:error | error resumeUnchecked: stand].
