GtkWidget subclass: GtkListView [
    | items displayBlock isFilling |
    <comment: 'I show a line for each of my items, of which one may be selected.'>
    <category: 'GTK'>

    initialize [
        <category: 'initialization'>
        items := #().
        displayBlock := [:item | item displayString].
        isFilling := false
    ]

    display: aBlock [
        "aBlock answers the line for an item."
        <category: 'accessing'>
        displayBlock := aBlock
    ]

    items [
        <category: 'accessing'>
        ^items
    ]

    items: aCollection [
        "Nothing is selected afterwards."
        <category: 'accessing'>
        | lines wasSelected |
        lines := aCollection asArray collect: displayBlock.
        lines do: [:each | self checkText: each].
        wasSelected := self selectedIndex > 0.
        items := aCollection asArray copy.
        isFilling := true.
        [self fill: self store with: lines] ensure: [isFilling := false].
        wasSelected ifTrue: [self announceChangeOf: self selection]
    ]

    selectedItem [
        <category: 'selecting'>
        ^items at: self selectedIndex ifAbsent: [nil]
    ]

    selectedIndex [
        "Answers 0 if nothing is selected."
        <category: 'selecting'>
        | selection store row |
        selection := self selection.
        store := self store.
        row := ByteArray new: 32 "a GtkTreeIter".
        (self ffiCall: #(FFIBoolean32 gtk_tree_selection_get_selected(void *selection, NULL, void *row))) ifFalse: [^0].
        ^(self takeString: (self ffiCall: #(void *gtk_tree_model_get_string_from_iter(void *store, void *row)))) asInteger + 1
    ]

    selectIndex: index [
        <category: 'selecting'>
        | row path |
        items at: index.
        row := index - 1.
        path := self ffiCall: #(void *gtk_tree_path_new_from_indices(int row, ..., int -1)).
        [self ffiCall: #(void gtk_tree_view_set_cursor(self, void *path, NULL, int 0))]
            ensure: [self ffiCall: #(void gtk_tree_path_free(void *path))]
    ]

    whenSelectedDo: aBlock [
        "aBlock may take the item, which is nil when the selection goes."
        <category: 'signals'>
        self on: 'changed' of: self selection do: [isFilling ifFalse: [aBlock cull: self selectedItem]]
    ]

    create [
        <category: 'private'>
        | store view renderer title attribute |
        store := self ffiCall: #(void *gtk_list_store_new(int 1, ..., size_t 64 "G_TYPE_STRING")).
        view := self ffiCall: #(void *gtk_tree_view_new_with_model(void *store)).
        self ffiCall: #(void g_object_unref(void *store)).
        renderer := self ffiCall: #(void *gtk_cell_renderer_text_new(void)).
        title := ''.
        attribute := 'text'.
        self ffiCall: #(int gtk_tree_view_insert_column_with_attributes(
            void *view, int -1, String title, void *renderer, ..., String attribute, int 0, NULL)).
        self ffiCall: #(void gtk_tree_view_set_headers_visible(void *view, int 0)).
        ^view
    ]

    store [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_tree_view_get_model(self))
    ]

    selection [
        <category: 'private'>
        ^self ffiCall: #(void *gtk_tree_view_get_selection(self))
    ]

    fill: store with: lines [
        <category: 'private'>
        self ffiCall: #(void gtk_list_store_clear(void *store)).
        lines do: [:line |
            self ffiCall: #(void gtk_list_store_insert_with_values(void *store, NULL, int -1, ..., int 0, String line, int -1))]
    ]

    announceChangeOf: selection [
        <category: 'private'>
        | name |
        name := 'changed'.
        self ffiCall: #(void g_signal_emit_by_name(void *selection, String name))
    ]
]
