"What the class browser does not use of the GTK package. No event comes from outside."
| failure window box entry text list label button log |
failure := [:aBlock | ([aBlock value] on: GtkError do: [:error | error messageText]) displayNl].
log := [:value | value printNl].
window := GtkWindow title: 'Widgets'.
box := window add: GtkBox vertical.
label := box add: (GtkLabel text: '<b>€ & more</b>').
entry := box add: (GtkEntry new whenChangedDo: log).
text := box add: (GtkTextView new whenChangedDo: log).
list := box add: (GtkListView new whenSelectedDo: log).
button := box add: (GtkButton label: 'Fail' do: [1 / 0]).
entry text: 'typed'.
text text: 'één'.
list items: #(10 20 30); selectIndex: 2; items: #(40).
{window title. label text. button label. list selectedItem} printNl.
([button click] on: ZeroDivide do: [:error | #unwound]) printNl.
failure value: [label on: 'no-such-signal' do: []].
failure value: [label text: nil].
failure value: [box add: label].
[failure value: [label text]] fork join.
window whenClosedDo: ['closed' displayNl]; show.
[Gtk later: [label text: 'from another process'. label text displayNl. window close]] fork.
Gtk run.
failure value: [label text]
