"What the image had and this program lacks is an Error only where it is used."
| gauge |
gauge := Gauge new.
gauge alarm printNl.
([gauge open] on: Error do: [:error | 'no GaugeMorph']) displayNl.
([gauge forgotten] on: Error do: [:error | 'no variable']) displayNl.
(gauge table == gauge table) printNl.
(#(2 3) collect: [:each | gauge nameOf: each]) printNl.

"A line break in a literal from an image is the one that cr writes. Elsewhere it is a line feed."
(Notice text = (String streamContents: [:stream | stream << 'first'; cr; << 'second'])) printNl.
('
' = String lf) printNl.
Notice text displayNl.
Transcript nextPutAll: Notice text; cr.

"Cuis has line feeds and literal arrays of Floats. A call through Squeak's FFI fails."
{Probe new lineBreak = String lf. Probe new readings class name. Probe new readings sum. Probe new magnitudeOf: -1} printNl.

"An image's pools, and packages."
Notice constants printNl.
{Notice package name. Notice class package definedClassNames sorted. 'Core' asPackage = Gauge package} printNl.
