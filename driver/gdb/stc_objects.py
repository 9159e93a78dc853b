"""Reads Smalltalk values from a process or a core file.

Tags, offsets and classes all come from the types in the executable's DWARF, which stc.x86.dwarf.Types describes.
"""

import functools
import struct
from types import SimpleNamespace

import gdb


class NotAnObject(Exception):
    """The bits are no Smalltalk value, or point to memory that holds none."""


def program_of(value):
    """The Program that a gdb.Value is a Smalltalk value of, or None."""
    if value.type.unqualified().name != "stc_oop" and value.type.code != gdb.TYPE_CODE_PTR:
        return None
    plain = value.type.strip_typedefs()
    if plain.code == gdb.TYPE_CODE_PTR:
        instances = plain.target()
        return program_with(instances) if instances.name == "stc_instance" else None
    # The C runtime's own stc_oop is an integer, which does not say whose it is if there are several programs.
    symbols = gdb.lookup_static_symbols("stc_instance", gdb.SYMBOL_STRUCT_DOMAIN)
    return program_with(symbols[0].type) if len(symbols) == 1 else None


_programs = []


def program_with(instances):
    """Making a Program takes longer than printing a value does. A gdb.Type has no hash."""
    _programs[:] = [each for each in _programs if each.objfile.is_valid()]
    for program in _programs:
        if program.instances == instances:
            return program
    _programs.append(Program(instances))
    return _programs[-1]


def read(address, size):
    try:
        return gdb.selected_inferior().read_memory(address, size).tobytes()
    except (gdb.error, OverflowError, ValueError) as fault:
        raise NotAnObject from fault


class Class:
    def __init__(self, member):
        self.name = member.name
        self.fields = {part.name: part for part in member.type.fields() if not part.artificial}
        self.parts = {part.name: part for part in member.type.fields() if part.artificial}


class Program:
    """One compilation: an executable, or an object that was linked into a C program."""

    def __init__(self, instances):
        self.instances = instances
        self.objfile = instances.objfile
        self.members = instances.fields()
        self.class_numbered = functools.cache(lambda number: Class(self.members[number - 1]))
        self.oop = instances.pointer()
        self.word_bits = 8 * self.oop.sizeof
        constants = gdb.lookup_static_symbol("stc_layout", gdb.SYMBOL_STRUCT_DOMAIN).type.fields()
        self.layout = SimpleNamespace(**{each.name.removeprefix("STC_"): each.enumval for each in constants})

    def decode(self, bits):
        """None, a bool, an int, a float, a Character or an Object."""
        layout = self.layout
        bits %= 1 << self.word_bits
        constants = {layout.NIL: None, layout.FALSE: False, layout.TRUE: True}
        if bits in constants:
            return constants[bits]
        if bits % (1 << layout.INTEGER_SHIFT) == 0:
            return (bits - (bits >> (self.word_bits - 1) << self.word_bits)) >> layout.INTEGER_SHIFT
        if bits & layout.POINTER_MASK == layout.POINTER_TAG:
            found = Object(self, bits)
            return struct.unpack("<d", found.bytes_of(found.cls.parts["number"]))[0] if found.is_a("FLOAT") else found
        if bits & layout.TAG_MASK == layout.CHARACTER_TAG and bits >> layout.TAG_BITS <= 0x10FFFF:
            return Character(chr(bits >> layout.TAG_BITS))
        if bits & layout.TAG_MASK == layout.FLOAT_TAG and layout.HAS_IMMEDIATE_FLOATS:
            rotated = bits >> layout.FLOAT_ROTATION | bits << (self.word_bits - layout.FLOAT_ROTATION)
            return struct.unpack("<d", struct.pack("<Q", (rotated - layout.FLOAT_BIAS) % (1 << self.word_bits)))[0]
        raise NotAnObject


class Character(str):
    pass


class Object:
    """An object in memory. Its fields and elements are answered as bits, since any of them may be garbage."""

    def __init__(self, program, pointer):
        self.program = program
        self.pointer = pointer
        address = pointer - program.layout.POINTER_TAG
        self.class_number = int.from_bytes(read(address, program.layout.STATE_OFFSET), "little")
        if address % program.layout.GRANULE or not 1 <= self.class_number <= len(program.members):
            raise NotAnObject
        self.cls = program.class_numbered(self.class_number)

    def is_a(self, kernel_class):
        return self.class_number == getattr(self.program.layout, "CLASS_" + kernel_class)

    def bytes_of(self, part):
        return read(self.pointer + part.bitpos // 8, part.type.sizeof)

    def bits_of(self, part):
        return int.from_bytes(self.bytes_of(part), "little")

    def field(self, name):
        return self.bits_of(self.cls.fields[name])

    def is_raw(self, name):
        """Whether the field holds a double, and not a value."""
        return self.cls.fields[name].type.code == gdb.TYPE_CODE_FLT

    def raw_field(self, name):
        is_nil = self.field(name) == self.program.layout.NIL_DOUBLE
        return None if is_nil else struct.unpack("<d", self.bytes_of(self.cls.fields[name]))[0]

    @property
    def element_type(self):
        """None unless the object is indexed."""
        first = self.cls.parts.get("first_element")
        return None if first is None else first.type

    @property
    def has_pointers(self):
        return self.element_type is not None and self.element_type.name == "stc_oop"

    @property
    def is_text(self):
        return "wide" in self.cls.fields and self.element_type is not None and self.element_type.sizeof == 1

    @property
    def length(self):
        length = self.program.decode(self.bits_of(self.cls.parts["length"])) if self.element_type is not None else 0
        if type(length) is not int or length < 0:
            raise NotAnObject
        return length

    def elements(self, limit, start=0):
        """At most `limit` of them, from an index that counts from zero."""
        count = min(limit, self.length - start)
        if count <= 0:
            return []
        size = self.element_type.sizeof
        data = read(self.pointer + self.cls.parts["first_element"].bitpos // 8 + start * size, count * size)
        code = "d" if self.element_type.code == gdb.TYPE_CODE_FLT else {1: "B", 4: "I", 8: "Q"}[size]
        return list(struct.unpack(f"<{count}{code}", data))

    def text(self, limit):
        wide = self.program.decode(self.field("wide"))
        if wide is not None and not (isinstance(wide, Object) and wide.is_a("WORD_ARRAY")):
            raise NotAnObject
        codes = (wide or self).elements(limit)
        if any(code > 0x10FFFF for code in codes):
            raise NotAnObject
        return "".join(map(chr, codes))

    @property
    def is_large_integer(self):
        return self.is_a("LARGE_POSITIVE_INTEGER") or self.is_a("LARGE_NEGATIVE_INTEGER")

    def integer(self):
        magnitude = int.from_bytes(bytes(self.elements(self.length)), "little")
        return magnitude if self.is_a("LARGE_POSITIVE_INTEGER") else -magnitude
