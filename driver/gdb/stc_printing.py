"""Shows Smalltalk values as Smalltalk writes them. It runs none of the program's code, so it works on a core file."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable, Iterable
from typing import TypeVar, cast

import gdb
from stc_objects import Character, Immediate, NotAnObject, Object, Program, present, program_of

T = TypeVar("T")

# Even `set print elements unlimited` has an end, since a length may be garbage.
MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 100
MAX_INTEGER_BYTES = 1024
# In a backtrace.
SUMMARY_ELEMENTS = 8
SUMMARY_CHARACTERS = 60

PLAIN_SYMBOL = re.compile(r"[^\W\d]\w*|([^\W\d]\w*:)+|[-+*/\\~<>=@%|&?,]+")


def printer_for(value: gdb.Value) -> Printer | None:
    program = program_of(value)
    return Printer(program, value) if program and not print_options().get("format") else None


def print_options() -> dict[str, object]:
    return dict(gdb.print_options()) if hasattr(gdb, "print_options") else {}


class Printer:
    def __init__(self, program: Program, value: gdb.Value) -> None:
        self.program = program
        self.value = value

    def to_string(self) -> str:
        elements = min(cast(int | None, gdb.parameter("print elements")) or MAX_ELEMENTS, MAX_ELEMENTS)
        depth = cast(int, gdb.parameter("print max-depth"))
        if print_options().get("summary"):
            writer = Writer(self.program, SUMMARY_ELEMENTS, SUMMARY_CHARACTERS, 1)
        else:
            writer = Writer(self.program, elements, elements, depth if 0 <= depth < MAX_DEPTH else MAX_DEPTH)
        charset = gdb.target_charset()
        return writer.show(int(self.value)).encode(charset, "backslashreplace").decode(charset)


class Writer:
    """Writes one value. All its fields and elements, at any depth, share one budget."""

    def __init__(self, program: Program, budget: int, characters: int, depth: int) -> None:
        self.program = program
        self.budget = budget
        self.characters = characters
        self.depth = depth
        self.path: list[int] = []

    def show(self, bits: int) -> str:
        try:
            value = self.program.decode(bits)
            return self.show_object(value) if isinstance(value, Object) else show_immediate(value)
        except NotAnObject:
            return f"<not an object: {bits:#x}>"

    def show_object(self, value: Object) -> str:
        name = value.cls.name
        if name.endswith(" class"):
            return name.removesuffix(" class")
        if name == "Metaclass":
            described = self.program.decode(value.field("thisClass"))
            return described.cls.name if isinstance(described, Object) else article(name)
        if value.is_text:
            return self.show_text(value)
        if value.is_large_integer:
            size = value.length
            return str(value.integer()) if size <= MAX_INTEGER_BYTES else f"{article(name)} of {size} bytes"
        if value.is_a("BLOCK_CLOSURE"):
            return show_closure(value.bits_of(value.cls.parts["code"]))
        is_open = value.pointer not in self.path and len(self.path) < self.depth
        self.path.append(value.pointer)
        try:
            return self.show_contents(value, is_open)
        finally:
            self.path.pop()

    def show_contents(self, value: Object, is_open: bool) -> str:
        if value.is_a("ARRAY"):
            return f"#({self.show_elements(value, is_open)})"
        if value.is_a("BYTE_ARRAY"):
            return f"#[{self.show_elements(value, is_open)}]"
        text = article(value.cls.name)
        if value.cls.fields:
            names = list(value.cls.fields)
            fields = self.join(", ", names if is_open else [], len(names), lambda name: self.show_field(value, name))
            text += " {" + fields + "}"
        if value.element_type is not None:
            text += f" ({self.show_elements(value, is_open)})"
        return text

    def show_field(self, value: Object, name: str) -> str:
        text = show_immediate(value.raw_field(name)) if value.is_raw(name) else self.show(value.field(name))
        return f"{name} = {text}"

    def show_elements(self, value: Object, is_open: bool) -> str:
        elements = value.elements(self.budget if is_open else 0)
        return self.join(" ", elements, value.length, self.show if value.has_pointers else show_immediate)

    def join(self, separator: str, items: Iterable[T], count: int, show: Callable[[T], str]) -> str:
        texts = []
        for item in items:
            if self.budget <= 0:
                break
            self.budget -= 1
            texts.append(show(item))
        return separator.join(texts + ["..."] if len(texts) < count else texts)

    def show_text(self, value: Object) -> str:
        text = value.text(self.characters)
        rest = "..." if len(text) < value.length else ""
        if value.is_a("SYMBOL"):
            return "#" + (text if PLAIN_SYMBOL.fullmatch(text) else quoted(text)) + rest
        return ("" if value.is_a("STRING") else article(value.cls.name) + " ") + quoted(text) + rest


def show_immediate(value: Immediate) -> str:
    if isinstance(value, Character):
        return "$" + value if value.isprintable() and value != " " else f"(Character value: {ord(value)})"
    if isinstance(value, float):
        return show_float(value)
    return "nil" if value is None else str(value).lower()


def show_float(value: float) -> str:
    if math.isnan(value):
        return "Float nan"
    if math.isinf(value):
        return "Float infinity" if value > 0 else "Float negativeInfinity"
    digits, _, exponent = repr(value).partition("e")
    return (digits if "." in digits else digits + ".0") + (f"e{int(exponent)}" if exponent else "")


def show_closure(code: int) -> str:
    """The code is null if the block never runs."""
    block = present(gdb.current_progspace()).block_for_pc(code)
    function = None
    while block is not None:
        function = block.function or function
        block = block.superblock
    if function is None:
        return "a BlockClosure"
    return f"{function.name} ({os.path.basename(function.symtab.filename)}:{function.line})"


def quoted(text: str) -> str:
    """Control characters are escaped, so that no text can upset the terminal."""
    shown = (each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)
    return "'" + "".join(shown).replace("'", "''") + "'"


def article(name: str) -> str:
    return ("an " if name[0] in "AEIOU" else "a ") + name
