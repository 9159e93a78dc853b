"Points are vectors and places, and Rectangles lie between two of them."
| box |
box := 0 @ 0 corner: 10 @ 20.
{(1 @ 2) + (3 @ 4). (1 @ 2) - 3. (7 @ 9) // 2. (1 @ 2) / 2. (1.5 @ 2.5) rounded} printNl.
{(0 @ 0) distanceTo: 3 @ 4. (1 @ 2) dotProduct: 3 @ 4. (1 @ 2) crossProduct: 3 @ 4. (0 @ 1) degrees} printNl.
{(1 @ 2) = (1.0 @ 2). (1 @ 2) hash = (1.0 @ 2) hash. (1 @ 2) = 3. (1 @ 2) < (2 @ 2). (1 @ 5) max: 3 @ 2} printNl.
((1 @ 1) fourNeighbors) printNl.
box printNl.
{box extent. box center. box area. box containsPoint: 0 @ 0. box containsPoint: 10 @ 5} printNl.
(10 @ 0 corner: 0 @ 20) printNl.
((box insetBy: 7) extent) printNl.
(box intersect: (5 @ 5 extent: 10 @ 10)) printNl.
(box merge: (5 @ 5 extent: 10 @ 10)) printNl.
((box insetBy: 2) translateBy: 1 @ 0) printNl.
{box intersects: (10 @ 0 corner: 20 @ 5). (box areasOutside: (box insetBy: 1)) sum: [:each | each area]} printNl.
((1 @ 2) adaptToNumber: 10 andSend: #-) printNl.
