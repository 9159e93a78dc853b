"""Reads Smalltalk values from a process or a core file.

Tags, offsets and classes all come from the types in the executable's DWARF, which stc.x86.dwarf.Types describes.
"""

from __future__ import annotations

import functools
import struct
from types import SimpleNamespace
from typing import Any, TypeVar

import gdb

T = TypeVar("T")


class NotAnObject(Exception):
    """The bits are no Smalltalk value, or point to memory that holds none."""


def present(value: T | None) -> T:
    """For what gdb may lack in general, but always has for the DWARF that stc writes."""
    assert value is not None
    return value


def program_of(value: gdb.Value) -> Program | None:
    """The Program that this is a Smalltalk value of, or None."""
    if value.type.unqualified().name != "stc_oop" and value.type.code != gdb.TYPE_CODE_PTR:
        return None
    plain = value.type.strip_typedefs()
    if plain.code == gdb.TYPE_CODE_PTR:
        instances = plain.target()
        return program_with(instances) if instances.name == "stc_instance" else None
    # The C runtime's own stc_oop is an integer, which does not say whose it is if there are several programs.
    symbols = gdb.lookup_static_symbols("stc_instance", gdb.SYMBOL_STRUCT_DOMAIN)
    return program_with(present(symbols[0].type)) if len(symbols) == 1 else None


_programs: list[Program] = []


def program_with(instances: gdb.Type) -> Program:
    """Making a Program takes longer than printing a value does. A gdb.Type has no hash."""
    _programs[:] = [each for each in _programs if each.objfile.is_valid()]
    for program in _programs:
        if program.instances == instances:
            return program
    _programs.append(Program(instances))
    return _programs[-1]


def read(address: int, size: int) -> bytes:
    try:
        return gdb.selected_inferior().read_memory(address, size).tobytes()
    except (gdb.error, OverflowError, ValueError) as fault:
        raise NotAnObject from fault


def double(data: bytes) -> float:
    return float(struct.unpack("<d", data)[0])


class Class:
    def __init__(self, member: gdb.Field) -> None:
        self.name = present(member.name)
        self.fields = {present(part.name): part for part in member.type.fields() if not part.artificial}
        self.parts = {present(part.name): part for part in member.type.fields() if part.artificial}


class Program:
    """One compilation: an executable, or an object that was linked into a C program."""

    def __init__(self, instances: gdb.Type) -> None:
        self.instances = instances
        self.objfile = present(instances.objfile)
        self.members = instances.fields()
        self.class_numbered = functools.cache(lambda number: Class(self.members[number - 1]))
        self.oop = instances.pointer()
        self.word_bits = 8 * self.oop.sizeof
        layout = present(gdb.lookup_static_symbol("stc_layout", gdb.SYMBOL_STRUCT_DOMAIN))
        constants = {present(each.name).removeprefix("STC_"): each.enumval for each in present(layout.type).fields()}
        self.layout = SimpleNamespace(**constants)

    def decode(self, bits: int) -> Decoded:
        layout = self.layout
        bits %= 1 << self.word_bits
        constants = {layout.NIL: None, layout.FALSE: False, layout.TRUE: True}
        if bits in constants:
            return constants[bits]
        if bits % (1 << layout.INTEGER_SHIFT) == 0:
            return int((bits - (bits >> (self.word_bits - 1) << self.word_bits)) >> layout.INTEGER_SHIFT)
        if bits & layout.POINTER_MASK == layout.POINTER_TAG:
            found = Object(self, bits)
            return double(found.bytes_of(found.cls.parts["number"])) if found.is_a("FLOAT") else found
        if bits & layout.TAG_MASK == layout.CHARACTER_TAG and bits >> layout.TAG_BITS <= 0x10FFFF:
            return Character(chr(bits >> layout.TAG_BITS))
        if bits & layout.TAG_MASK == layout.FLOAT_TAG and layout.HAS_IMMEDIATE_FLOATS:
            rotated = bits >> layout.FLOAT_ROTATION | bits << (self.word_bits - layout.FLOAT_ROTATION)
            return double(struct.pack("<Q", (rotated - layout.FLOAT_BIAS) % (1 << self.word_bits)))
        raise NotAnObject


class Character(str):
    pass


class Object:
    """An object in memory. Its fields and elements are answered as bits, since any of them may be garbage."""

    def __init__(self, program: Program, pointer: int) -> None:
        self.program = program
        self.pointer = pointer
        address = pointer - program.layout.POINTER_TAG
        self.class_number = int.from_bytes(read(address, program.layout.STATE_OFFSET), "little")
        if address % program.layout.GRANULE or not 1 <= self.class_number <= len(program.members):
            raise NotAnObject
        self.cls = program.class_numbered(self.class_number)

    def is_a(self, kernel_class: str) -> bool:
        number: int = getattr(self.program.layout, "CLASS_" + kernel_class)
        return self.class_number == number

    def bytes_of(self, part: gdb.Field) -> bytes:
        return read(self.pointer + part.bitpos // 8, part.type.sizeof)

    def bits_of(self, part: gdb.Field) -> int:
        return int.from_bytes(self.bytes_of(part), "little")

    def field(self, name: str) -> int:
        return self.bits_of(self.cls.fields[name])

    def is_raw(self, name: str) -> bool:
        """Whether the field holds a double, and not a value."""
        return self.cls.fields[name].type.code == gdb.TYPE_CODE_FLT

    def raw_field(self, name: str) -> float | None:
        is_nil = self.field(name) == self.program.layout.NIL_DOUBLE
        return None if is_nil else double(self.bytes_of(self.cls.fields[name]))

    @property
    def element_type(self) -> gdb.Type | None:
        """None unless the object is indexed."""
        first = self.cls.parts.get("first_element")
        return None if first is None else first.type

    @property
    def has_pointers(self) -> bool:
        return self.element_type is not None and self.element_type.name == "stc_oop"

    @property
    def is_text(self) -> bool:
        return "wide" in self.cls.fields and self.element_type is not None and self.element_type.sizeof == 1

    @property
    def length(self) -> int:
        length = self.program.decode(self.bits_of(self.cls.parts["length"])) if self.element_type is not None else 0
        if type(length) is not int or length < 0:
            raise NotAnObject
        return length

    def elements(self, limit: int, start: int = 0) -> list[Any]:
        """At most `limit` of them, from an index that counts from zero. They are all floats or all ints."""
        count = min(limit, self.length - start)
        if count <= 0:
            return []
        first = self.cls.parts["first_element"]
        size = first.type.sizeof
        data = read(self.pointer + first.bitpos // 8 + start * size, count * size)
        code = "d" if first.type.code == gdb.TYPE_CODE_FLT else {1: "B", 4: "I", 8: "Q"}[size]
        return list(struct.unpack(f"<{count}{code}", data))

    def text(self, limit: int) -> str:
        wide = self.program.decode(self.field("wide"))
        if wide is not None and not (isinstance(wide, Object) and wide.is_a("WORD_ARRAY")):
            raise NotAnObject
        codes = (wide or self).elements(limit)
        if any(code > 0x10FFFF for code in codes):
            raise NotAnObject
        return "".join(map(chr, codes))

    @property
    def is_large_integer(self) -> bool:
        return self.is_a("LARGE_POSITIVE_INTEGER") or self.is_a("LARGE_NEGATIVE_INTEGER")

    def integer(self) -> int:
        magnitude = int.from_bytes(bytes(self.elements(self.length)), "little")
        return magnitude if self.is_a("LARGE_POSITIVE_INTEGER") else -magnitude


Immediate = None | bool | int | float | Character
Decoded = Immediate | Object
