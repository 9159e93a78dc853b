"""Programs that can be made any size. Each function takes a number of lines, and answers the source."""

from collections.abc import Callable

Shape = Callable[[int], str]


def each(count: int, template: str) -> str:
    """The template `count` times, with {i} counting from 1 and {h} half of that."""
    return "".join(template.format(i=i, h=i // 2) + "\n" for i in range(1, count + 1))


def method(body: str, temporaries: str = "") -> str:
    """One method, whose argument the compiler cannot know."""
    return f"""Object subclass: Big [
    | total |
    add: n [ total := (total ifNil: [0]) + n. ^total ]
    run: n [
        | a b list {temporaries} |
        a := n. b := 1. list := OrderedCollection with: n.
{body}        ^a
    ]
]
(Big new run: Smalltalk arguments size) printNl
"""


def arithmetic(lines: int) -> str:
    return method(each(lines // 2, "a := a * 3 + b + {i} \\\\ 1009.\nb := (b bitXor: a) + 1."))


def sends(lines: int) -> str:
    return method(each(lines // 2, "list add: {i} printString.\na := a + (self add: list last size)."))


def conditionals(lines: int) -> str:
    return method(each(lines, "a \\\\ 7 > 3 ifTrue: [a := a + {i}] ifFalse: [b := b + 1. a := a + b]."))


def returns(lines: int) -> str:
    return method(each(lines, "n = {i} ifTrue: [^'case {i}']."))


def loops(lines: int) -> str:
    return method(each(lines // 2, "1 to: n + 2 do: [:i |\n    a := a + i + {i} \\\\ 1009]."))


def iterators(lines: int) -> str:
    return method(each(lines // 2, "list do: [:each |\n    a := a + each + {i} \\\\ 1009]."))


def closures(lines: int) -> str:
    return method(each(lines, "list add: [:x | a := a + x + {i}].") + "list allButFirst do: [:each | each value: n].\n")


def handlers(lines: int) -> str:
    return method(each(lines // 2, "a := [a + ({i} // n)]\n    on: ZeroDivide do: [:error | error return: a + 1]."))


def temporaries(lines: int) -> str:
    count = lines // 10
    body = each(count, "t{i} := self add: {i}.") + each(8 * count, "a := a + (self add: 1) \\\\ 1009.")
    return method(body + each(count, "a := a + t{i}."), each(count, "t{i}").replace("\n", " "))


def captures(lines: int) -> str:
    names = each(lines // 2, "t{i}").replace("\n", " ")
    return method("list do: [:each |\n" + each(lines // 2, "t{i} := each + {i}.\na := a + t{i}.") + "].\n", names)


def allocations(lines: int) -> str:
    return method(each(lines, "a := (a @ {i}) y + (b -> a) value."))


def cascade(lines: int) -> str:
    return method("a := (Dictionary new\n" + each(lines, "at: 'key {i}' put: {i} @ n;") + "yourself) size.\n")


def brace(lines: int) -> str:
    return method("a := {\n" + each(lines, "#key{i} -> (n + {i}).") + "} size.\n")


def literal(lines: int) -> str:
    return method("a := (#(\n" + each(lines, "({i} {i}.5 'text {i}' #name{i} $a #[1 2 3])") + ") at: n + 1) size.\n")


def script(lines: int) -> str:
    return "v0 := Smalltalk arguments size.\n" + each(lines // 2, "v{i} := v{h} + {i}.\nv{i} printNl.")


def methods(lines: int) -> str:
    """One class, whose methods call each other in a tree."""
    body = each(lines // 4, "m{i}: n [\n  n < 0 ifTrue: [^self m{h}: n + 1].\n  ^n + {i}\n]")
    calls = "".join(
        f"run{group}: n [ ^" + " + ".join(f"(self m{i}: n)" for i in range(group, min(group + 20, lines // 4))) + " ]\n"
        for group in range(0, lines // 4, 20)
    )
    runs = "".join(f"(big run{group}: Smalltalk arguments size) printNl.\n" for group in range(0, lines // 4, 20))
    return "Object subclass: Big [\nm0: n [ ^n ]\n" + body + calls + "]\nbig := Big new.\n" + runs


PART = """Part{h} subclass: Part{i} [
    | items{i} count{i} |
    initialize [
        super initialize.
        items{i} := OrderedCollection new.
        count{i} := 0
    ]
    accept: aValue [
        items{i} add: aValue.
        count{i} := count{i} + 1.
        count{i} > 3 ifTrue: [self trim{i}]
    ]
    trim{i} [
        items{i} := items{i} select: [:each | each odd].
        count{i} := items{i} size
    ]
    weight [
        ^(items{i} inject: {i} into: [:sum :each | sum + each]) + super weight
    ]
    printOn: aStream [
        aStream nextPutAll: 'part {i} of '; print: count{i}
    ]
    Part{i} class >> addTo: parts [ parts add: self new ]
]
Part{i} addTo: parts."""


def classes(lines: int) -> str:
    """A hierarchy, all of whose classes meet at the same sends."""
    return (
        "Object subclass: Part0 [ weight [ ^0 ] ]\nparts := OrderedCollection new.\n"
        + each(lines // 25, PART)
        + "parts do: [:part | 1 to: 5 do: [:i | part accept: i]].\n"
        "(parts inject: 0 into: [:sum :part | sum + part weight + part printString size]) printNl\n"
    )


METHODS: list[Shape] = [
    arithmetic,
    sends,
    conditionals,
    returns,
    loops,
    iterators,
    closures,
    handlers,
    temporaries,
    captures,
    allocations,
    cascade,
    brace,
    literal,
    script,
]
PROGRAMS: list[Shape] = [methods, classes]
