GtkWidget subclass: GtkLabel [
    <comment: 'I show text, which is never taken for markup.'>
    <category: 'GTK'>

    GtkLabel class >> text: aString [
        <category: 'instance creation'>
        ^self new text: aString
    ]

    text [
        <category: 'accessing'>
        ^self ffiCall: #(String gtk_label_get_text(self))
    ]

    text: aString [
        <category: 'accessing'>
        self checkText: aString.
        self ffiCall: #(void gtk_label_set_text(self, String aString))
    ]

    create [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_label_new(NULL))
    ]
]

GtkWidget subclass: GtkButton [
    <comment: 'I am a button with a label.'>
    <category: 'GTK'>

    GtkButton class >> label: aString [
        <category: 'instance creation'>
        ^self new label: aString
    ]

    GtkButton class >> label: aString do: aBlock [
        <category: 'instance creation'>
        ^(self label: aString) whenClickedDo: aBlock
    ]

    label [
        <category: 'accessing'>
        ^self ffiCall: #(String gtk_button_get_label(self))
    ]

    label: aString [
        <category: 'accessing'>
        self checkText: aString.
        self ffiCall: #(void gtk_button_set_label(self, String aString))
    ]

    whenClickedDo: aBlock [
        <category: 'signals'>
        self on: 'clicked' do: aBlock
    ]

    click [
        <category: 'signals'>
        self ffiCall: #(void gtk_button_clicked(self))
    ]

    create [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_button_new(void))
    ]
]

GtkWidget subclass: GtkEntry [
    <comment: 'I edit one line of text.'>
    <category: 'GTK'>

    text [
        <category: 'accessing'>
        ^self ffiCall: #(String gtk_entry_get_text(self))
    ]

    text: aString [
        <category: 'accessing'>
        self checkText: aString.
        self ffiCall: #(void gtk_entry_set_text(self, String aString))
    ]

    placeholder: aString [
        <category: 'accessing'>
        self checkText: aString.
        self ffiCall: #(void gtk_entry_set_placeholder_text(self, String aString))
    ]

    whenChangedDo: aBlock [
        <category: 'signals'>
        self on: 'changed' do: [aBlock cull: self text]
    ]

    whenAcceptedDo: aBlock [
        <category: 'signals'>
        self on: 'activate' do: [aBlock cull: self text]
    ]

    create [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_entry_new(void))
    ]
]

GtkWidget subclass: GtkTextView [
    <comment: 'I show or edit many lines of text.'>
    <category: 'GTK'>

    text [
        <category: 'accessing'>
        | buffer start end |
        buffer := self buffer.
        start := self newIterator.
        end := self newIterator.
        self ffiCall: #(void gtk_text_buffer_get_bounds(void *buffer, void *start, void *end)).
        ^self takeString: (self ffiCall: #(void *gtk_text_buffer_get_text(void *buffer, void *start, void *end, int 1)))
    ]

    text: aString [
        <category: 'accessing'>
        | buffer |
        self checkText: aString.
        buffer := self buffer.
        self ffiCall: #(void gtk_text_buffer_set_text(void *buffer, String aString, int -1))
    ]

    editable: aBoolean [
        <category: 'accessing'>
        self ffiCall: #(void gtk_text_view_set_editable(self, FFIBoolean32 aBoolean))
    ]

    monospace: aBoolean [
        <category: 'accessing'>
        self ffiCall: #(void gtk_text_view_set_monospace(self, FFIBoolean32 aBoolean))
    ]

    whenChangedDo: aBlock [
        <category: 'signals'>
        self on: 'changed' of: self buffer do: [aBlock cull: self text]
    ]

    create [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_text_view_new(void))
    ]

    buffer [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_text_view_get_buffer(self))
    ]

    newIterator [
        "Answers room for a GtkTextIter."
        <category: 'private'>
        ^ByteArray new: 80
    ]
]
