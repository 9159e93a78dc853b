"A class browser over this program's own classes. It needs Debian's libgtk-3-0.

    stc run examples/browser/browser.st"

Object subclass: Shape [
    <comment: 'I am something flat. I am here to be browsed.'>
    <category: 'Example'>

    area [ ^self subclassResponsibility ]

    isLargerThan: aShape [ ^self area > aShape area ]
]

Shape subclass: Square [
    | side |
    <comment: 'I have four equal sides.'>
    <category: 'Example'>

    area [ ^side squared ]

    side: aNumber [ side := aNumber ]
]

Object subclass: Browser [
    | window classes methods source status |
    <comment: 'I list classes and their methods, and show the source of what is selected.'>
    <category: 'Example'>

    initialize [
        classes := GtkListView new display: [:class | class name].
        classes whenSelectedDo: [:class | self showClass: class].
        methods := GtkListView new display: [:method | method selector].
        methods whenSelectedDo: [:method | method ifNotNil: [self showMethod: method]].
        source := GtkTextView new editable: false; monospace: true.
        status := GtkLabel new.
        window := GtkWindow new extent: 640 @ 440; margin: 6.
        window add: self layout.
        self filterBy: ''
    ]

    layout [
        | filter lists footer |
        filter := GtkEntry new placeholder: 'Filter the classes'.
        filter whenChangedDo: [:text | self filterBy: text].
        lists := GtkBox horizontal spacing: 6; width: -1 height: 170.
        lists addExpanding: classes scrolled; addExpanding: methods scrolled.
        footer := GtkBox horizontal.
        footer addExpanding: status; add: (GtkButton label: 'Quit' do: [window close]).
        ^GtkBox vertical spacing: 6; add: filter; add: lists; addExpanding: source scrolled; add: footer; yourself
    ]

    open [
        window show.
        Gtk run
    ]

    ownClasses [
        ^(Smalltalk allClasses select: [:class | class category = self class category])
            sorted: [:a :b | a name <= b name]
    ]

    filterBy: text [
        classes items: (self ownClasses select: [:class | text isEmpty or: [class name includesSubstring: text caseSensitive: false]]).
        self showClass: nil
    ]

    showClass: aClass [
        aClass ifNil: [
            methods items: #().
            ^self show: '' titled: 'Browser' status: classes items size printString , ' classes'].
        methods items: (aClass methods sorted: [:a :b | a selector <= b selector]).
        self show: aClass comment titled: aClass name status: 'a subclass of ' , aClass superclass name
    ]

    showMethod: aMethod [
        self
            show: aMethod sourceCode
            titled: aMethod methodClass name , '>>' , aMethod selector
            status: aMethod sourceCode lines size printString , ' lines'
    ]

    show: text titled: title status: aString [
        source text: text.
        status text: aString.
        window title: title
    ]
]

Browser new open
