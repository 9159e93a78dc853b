"Colours."
| text uuid announcer log numbers |
({Color red. Color r: 0 g: 1 b: 1. Color fromString: '#FFFF00'. Color h: 240 s: 1 v: 1}) printNl.
({Color orange asHexString. Color orange hue rounded. Color red lighter lighter green = (62 / 1023.0). (Color red alpha: 0.4) alpha}) printNl.

"Text keeps its attributes through copies."
text := (Text string: 'ab' attribute: TextEmphasis bold) , 'c'.
(text) printNl.
(text allButFirst runs collect: [:each | each includes: TextEmphasis bold]) printNl.

"UUIDs."
uuid := UUID new.
({uuid asString matchesRegex: '[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}'. (UUID fromString: uuid asString) = uuid. uuid = UUID new}) printNl.

"Announcements."
log := OrderedCollection new.
announcer := Announcer new.
announcer when: Announcement do: [log add: #block] for: 1; when: Announcement send: #add: to: log.
announcer announce: Announcement; unsubscribe: log; announce: Announcement new.
(log) printNl.

"Generators."
numbers := Generator on: [:out | out yield: nil. 1 to: 1000000 do: [:each | out yield: each]].
({numbers next. numbers peek. numbers next: 3. numbers reset; next. numbers close; atEnd}) printNl.
([(Generator on: [:out | out yield: 1; yield: 1 / 0]) upToEnd] on: ZeroDivide do: [:e | e class]) printNl.

"Announcements with conditions and exceptions."
Announcement subclass: Bell [ isLoud [ ^false ] ]
Bell subclass: Alarm [ isLoud [ ^true ] ]
Announcer new in: [:announcer |
    announcer when: Bell - Alarm do: ['quiet' displayNl] for: nil.
    announcer when: (Bell where: [:each | each isLoud]) do: ['loud' displayNl] for: nil.
    announcer when: #knock do: ['knock' displayNl] for: nil.
    announcer announce: Bell; announce: Alarm; announce: #knock; suspendAllWhile: [announcer announce: Alarm]].
[:job | job max: 4; increment; progress] asJob run printNl.
(UUID new in: [:each | (UUID fromString36: each asString36) = each]) printNl.
(WeakMessageSend receiver: 3 selector: #max: arguments: #(4)) value printNl.
(([] benchFor: 1 milliSecond) in: [:result | result elapsedTime >= 1 milliSecond and: [result frequency > 0]]) printNl.
(('b' asText allBold; append: 'c'; prepend: 'a') in: [:each | {each asString. each runs collect: #size}]) printNl.
