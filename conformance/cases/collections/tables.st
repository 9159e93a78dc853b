"Array2D."
| table |
table := Array2D rows: 2 columns: 3 tabulate: [:row :column | 10 * row + column].
({table at: 2 at: 1. table size. table atRow: 1. table atColumn: 3. table diagonal}) printNl.
(table transposed asArray) printNl.
((table +* table transposed) asArray) printNl.
(table +* #(1 0 1)) printNl.
(table +* (Array2D identity: 3) = table) printNl.
((table + table - 1) asArray) printNl.
(table copy swapRow: 1 withRow: 2; atColumn: 2 put: #(0 0); asArray) printNl.
((table atRows: 1 to: 2 columns: 2 to: 3) asArray) printNl.
(table at: 1 at: 4 ifInvalid: #outside) printNl.
([table at: 1 at: 4. #none] on: Error do: [:error | error class]) printNl.
([table +* table. #none] on: Error do: [:error | error class]) printNl.
