FFIExternalObject subclass: GtkWidget [
    | callbacks |
    <comment: 'I stand for a widget until it is destroyed, as it is with its window. A subclass makes the widget in create,
        and may declare any other function of GTK with ffiCall:.'>
    <category: 'GTK'>

    GtkWidget class >> new [
        <category: 'instance creation'>
        ^self basicNew build; initialize; yourself
    ]

    on: signalName do: aBlock [
        "aBlock may take me. Where GTK asks whether an event has been handled, an answer of true says so."
        <category: 'signals'>
        self on: signalName of: self do: aBlock
    ]

    ffiLibrary [
        <category: 'accessing'>
        ^Gtk library
    ]

    width: width height: height [
        "Asks for at least that size; -1 leaves one as it is."
        <category: 'accessing'>
        self ffiCall: #(void gtk_widget_set_size_request(self, int width, int height))
    ]

    enabled: aBoolean [
        <category: 'accessing'>
        self ffiCall: #(void gtk_widget_set_sensitive(self, FFIBoolean32 aBoolean))
    ]

    scrolled [
        <category: 'accessing'>
        ^GtkScrolledWindow new add: self; yourself
    ]

    show [
        <category: 'showing'>
        self ffiCall: #(void gtk_widget_show_all(self))
    ]

    hide [
        <category: 'showing'>
        self ffiCall: #(void gtk_widget_hide(self))
    ]

    takeFocus [
        <category: 'showing'>
        self ffiCall: #(void gtk_widget_grab_focus(self))
    ]

    destroy [
        <category: 'showing'>
        self isDestroyed ifFalse: [self ffiCall: #(void gtk_widget_destroy(self))]
    ]

    isDestroyed [
        <category: 'testing'>
        ^handle isNull
    ]

    hasParent [
        <category: 'testing'>
        ^(self ffiCall: #(void *gtk_widget_get_parent(self))) isNull not
    ]

    create [
        "Answers the address of a new widget."
        <category: 'private'>
        ^self subclassResponsibility
    ]

    build [
        <category: 'private'>
        callbacks := OrderedCollection new.
        handle := self create.
        self connect: 'destroy' of: self after: true to: [self noteDestroyed. false]
    ]

    noteDestroyed [
        "GTK is still taking me apart, and may yet send signals."
        <category: 'private'>
        handle := ExternalAddress null.
        Gtk later: [callbacks do: [:each | each free]]
    ]

    on: signalName of: source do: aBlock [
        <category: 'private'>
        self connect: signalName of: source after: false to: [
            | answer |
            self isDestroyed ifFalse: [Runtime reportErrorsIn: [answer := aBlock cull: self]].
            answer == true]
    ]

    connect: name of: source after: isAfter to: aBlock [
        "C lets a function ignore its arguments, so one signature suits every signal."
        <category: 'private'>
        | callback type plainName number |
        type := ((FFIPointer toC: source) pointerAt: 1) platformSizeTAt: 1. "G_OBJECT_TYPE"
        plainName := name copyUpTo: $:.
        number := self ffiCall: #(uint g_signal_lookup(String plainName, size_t type)).
        number = 0 ifTrue: [^GtkError signal: self class name , ' has no signal ' , name printString].
        callback := FFICallback new useSignature: (FFISignature result: FFIBoolean32 arguments: #() fixedCount: nil) block: aBlock.
        callbacks add: callback.
        self ffiCall: #(ulong g_signal_connect_data(void *source, String name, FFICallback callback, NULL, NULL, FFIBoolean32 isAfter))
    ]

    addressForC [
        <category: 'private'>
        ^self isDestroyed ifTrue: [GtkError signal: 'the widget has been destroyed'] ifFalse: [handle]
    ]

    takeString: anAddress [
        <category: 'private'>
        ^[anAddress readString] ensure: [self ffiCall: #(void g_free(void *anAddress))]
    ]

    checkText: aString [
        <category: 'private'>
        aString isString ifFalse: [GtkError signal: aString printString , ' is not a String']
    ]
]
