GtkWidget subclass: GtkContainer [
    <comment: 'I hold other widgets.'>
    <category: 'GTK'>

    add: aWidget [
        <category: 'adding'>
        self checkChild: aWidget.
        self ffiCall: #(void gtk_container_add(self, GtkWidget aWidget)).
        ^aWidget show
    ]

    margin: pixels [
        <category: 'accessing'>
        self ffiCall: #(void gtk_container_set_border_width(self, uint pixels))
    ]

    checkChild: aWidget [
        <category: 'private'>
        ((aWidget isKindOf: GtkWidget) and: [aWidget hasParent not]) ifFalse: [GtkError signal: aWidget printString , ' is not a widget without a parent']
    ]
]

GtkContainer subclass: GtkWindow [
    <comment: 'I am a top-level window, and hold one widget.'>
    <category: 'GTK'>

    GtkWindow class >> title: aString [
        <category: 'instance creation'>
        ^self new title: aString
    ]

    title [
        <category: 'accessing'>
        ^self ffiCall: #(String gtk_window_get_title(self))
    ]

    title: aString [
        <category: 'accessing'>
        self checkText: aString.
        self ffiCall: #(void gtk_window_set_title(self, String aString))
    ]

    extent: aPoint [
        <category: 'accessing'>
        | width height |
        width := aPoint x.
        height := aPoint y.
        self ffiCall: #(void gtk_window_set_default_size(self, int width, int height))
    ]

    close [
        <category: 'showing'>
        self destroy
    ]

    whenClosedDo: aBlock [
        <category: 'showing'>
        self on: 'destroy' do: aBlock
    ]

    create [
        <category: 'private'>
        | window |
        window := self ffiCall: #(void *gtk_window_new(int 0)).
        Gtk countWindows: 1.
        ^window
    ]

    noteDestroyed [
        <category: 'private'>
        self isDestroyed ifFalse: [Gtk countWindows: -1].
        super noteDestroyed
    ]
]

GtkContainer subclass: GtkScrolledWindow [
    <comment: 'I give scroll bars to one widget.'>
    <category: 'GTK'>

    create [
        <category: 'private'>
        | widget |
        widget := self ffiCall: #(void *gtk_scrolled_window_new(NULL, NULL)).
        self ffiCall: #(void gtk_scrolled_window_set_shadow_type(void *widget, int 1 "GTK_SHADOW_IN")).
        ^widget
    ]
]

GtkContainer subclass: GtkBox [
    <comment: 'I lay widgets out in a row or a column. Those that expand share the room that is left over.'>
    <category: 'GTK'>

    GtkBox class >> horizontal [
        <category: 'instance creation'>
        ^self new
    ]

    GtkBox class >> vertical [
        <category: 'instance creation'>
        ^self new beVertical
    ]

    addExpanding: aWidget [
        <category: 'adding'>
        self checkChild: aWidget.
        self ffiCall: #(void gtk_box_pack_start(self, GtkWidget aWidget, int 1, int 1, uint 0)).
        ^aWidget show
    ]

    spacing: pixels [
        <category: 'accessing'>
        self ffiCall: #(void gtk_box_set_spacing(self, int pixels))
    ]

    beVertical [
        <category: 'accessing'>
        self ffiCall: #(void gtk_orientable_set_orientation(self, int 1))
    ]

    create [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_box_new(int 0, int 0))
    ]
]
