"What the image had and this program lacks is an Error only where it is used."
| gauge |
gauge := Gauge new.
gauge alarm printNl.
([gauge open] on: Error do: [:error | 'no GaugeMorph']) displayNl.
([gauge forgotten] on: Error do: [:error | 'no variable']) displayNl.
(gauge table == gauge table) printNl.
(#(2 3) collect: [:each | gauge nameOf: each]) printNl.
