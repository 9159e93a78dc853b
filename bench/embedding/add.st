Object subclass: Arithmetic [
    Arithmetic class >> add: a to: b [
        <export: #(long add(long a, long b))>
        ^a + b
    ]

    Arithmetic class >> scale: x [
        <export: #(double scale(double x))>
        ^x * 0.5
    ]
]
