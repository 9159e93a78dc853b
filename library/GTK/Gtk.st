Object subclass: Gtk [
    <comment: 'I open GTK 3 when the first widget is made, and run its event loop. Widgets belong to the process that made
        that one; any other process reaches them through later:.'>
    <category: 'GTK'>
    Owner := nil.
    Pending := nil.
    WindowCount := nil.
    IsRunning := nil.

    Gtk class >> run [
        "Handles events until the last window closes, or quit. C is left after each, so a handler may unwind the loop."
        <category: 'running'>
        self library.
        IsRunning := true.
        [self runPending. IsRunning and: [WindowCount > 0]] whileTrue: [self ffiCall: #(int gtk_main_iteration(void))].
        self runPending
    ]

    Gtk class >> quit [
        <category: 'running'>
        self later: [IsRunning := false]
    ]

    Gtk class >> later: aBlock [
        "Has the event loop evaluate aBlock. Any process may send this."
        <category: 'running'>
        self pending nextPut: aBlock.
        self ffiCall: #(void g_main_context_wakeup(NULL)) library: self libraryName
    ]

    Gtk class >> handleEvents [
        "Handles those that are waiting, and returns."
        <category: 'running'>
        [self runPending. self ffiCall: #(FFIBoolean32 g_main_context_iteration(NULL, int 0))] whileTrue
    ]

    Gtk class >> library [
        <category: 'accessing'>
        Owner == Processor activeProcess ifFalse: [self open].
        ^self libraryName
    ]

    Gtk class >> libraryName [
        <category: 'accessing'>
        ^'libgtk-3.so.0'
    ]

    Gtk class >> ffiLibrary [
        <category: 'accessing'>
        ^self library
    ]

    Gtk class >> open [
        <category: 'private'>
        (Runtime critical: [Owner ifNil: [Owner := Processor activeProcess]]) == Processor activeProcess
            ifFalse: [^GtkError signal: 'widgets belong to the process that made the first; use Gtk later:'].
        WindowCount := 0.
        [(self ffiCall: #(FFIBoolean32 gtk_init_check(NULL, NULL))) ifFalse: [GtkError signal: 'GTK cannot open the display']]
            ifCurtailed: [Owner := nil]
    ]

    Gtk class >> pending [
        <category: 'private'>
        ^Runtime critical: [Pending ifNil: [Pending := SharedQueue new]]
    ]

    Gtk class >> runPending [
        <category: 'private'>
        self pending size timesRepeat: [self pending nextOrNil ifNotNil: [:block | Runtime reportErrorsIn: block]]
    ]

    Gtk class >> countWindows: change [
        <category: 'private'>
        WindowCount := WindowCount + change
    ]
]

Error subclass: GtkError [
    <comment: 'There is no display, or a widget has been used wrongly.'>
    <category: 'GTK'>
]
