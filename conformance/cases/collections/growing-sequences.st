"OrderedCollection, LinkedList and Stack, and a random run of OrderedCollection against a model made of Arrays."
| list model seed random agrees stack |
list := (1 to: 6) asOrderedCollection.
({list removeFirst: 2. list removeLast: 2. list asArray}) printNl.
(list addAll: list; yourself) printNl.
(list addAll: #(7 8) afterIndex: 1; yourself) printNl.
(list removeDuplicates) printNl.
(list removeAllSuchThat: [:each | each even]) printNl.
list do: [:each | each < 20 ifTrue: [list add: each * 2]].
(list) printNl.
((list copyFrom: 2 to: 3) , #(1)) printNl.
(list copy removeAll; yourself) printNl.
(list size) printNl.
(list removeAll: list; isEmpty) printNl.
(list at: 3 ifAbsentPut: [#x]; yourself) printNl.
((OrderedCollection new: 2 withAll: 0) add: 1; yourself) printNl.
(OrderedCollection streamContents: [:stream | stream nextPut: 1; nextPutAll: #(2 3)]) printNl.
([list add: 1 beforeIndex: 5. #none] on: Error do: [:error | error class]) printNl.
([list removeFirst: 4. #none] on: Error do: [:error | error class]) printNl.
(list size) printNl.
([list copyFrom: 2 to: 4. #none] on: Error do: [:error | error class]) printNl.
([OrderedCollection new removeLast. #none] on: Error do: [:error | error class]) printNl.

seed := 1.
random := [:limit | (seed := seed * 75 + 74 \\ 65537) \\ limit + 1].
list := OrderedCollection new: 0.
model := #().
agrees := true.
1 to: 2000 do: [:step | | choice index |
    choice := random value: (model isEmpty ifTrue: [3] ifFalse: [6]).
    index := random value: (model size max: 1).
    choice = 1 ifTrue: [list addFirst: step. model := {step} , model].
    choice = 2 ifTrue: [list addLast: step. model := model , {step}].
    choice = 3 ifTrue: [list add: step beforeIndex: index. model := model copyReplaceFrom: index to: index - 1 with: {step}].
    choice = 4 ifTrue: [list removeFirst. model := model allButFirst].
    choice = 5 ifTrue: [list removeLast. model := model allButLast].
    choice = 6 ifTrue: [list removeAt: index. model := model copyWithoutIndex: index].
    agrees := agrees and: [list asArray = model]].
(agrees) printNl.

list := LinkedList withAll: #(3 1 2).
(list addFirst: 0; add: 9 after: 1; add: 8 before: 3; yourself) printNl.
({list removeFirst. list removeLast. list remove: 3. list last. list at: 2. list indexOf: 9}) printNl.
(list copy add: 4; sort) printNl.
(list at: 1 put: 7; reversed) printNl.
((list collect: [:each | each + 1]) select: [:each | each > 2]) printNl.
(list = list copy) printNl.
([list at: 4. #none] on: Error do: [:error | error class]) printNl.

stack := Stack new.
stack push: 1; push: nil; push: 3.
({stack top. stack size. stack pop. stack pop. stack pop. stack isEmpty}) printNl.
([stack pop. #none] on: Error do: [:error | error class]) printNl.
