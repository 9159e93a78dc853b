"""gdb's commands and functions for Smalltalk. Their docstrings are what `help` shows."""

from __future__ import annotations

import os
import re

import gdb
from stc_objects import Character, Decoded, NotAnObject, Object, present, program_of

MAX_TEXT = 60_000


def method_names() -> list[str]:
    lists = gdb.lookup_static_symbols("stc_methods", gdb.SYMBOL_STRUCT_DOMAIN)
    return sorted({present(member.name) for methods in lists for member in present(methods.type).fields()})


class Break(gdb.Command):
    """Set a breakpoint at the start of a Smalltalk method.
    Usage: stbreak [CLASS>>]SELECTOR [if CONDITION]

    Without a class, each method with that selector gets one. For example:
        stbreak Point>>+
        stbreak Point class>>x:y:
        stbreak at:put:"""

    SYNTAX = re.compile(r"(?:(?P<holder>\w+(?:\s+class)?)\s*>>\s*)?#?(?P<selector>\S+)(?:\s+if\s+(?P<condition>.+))?")

    def __init__(self) -> None:
        super().__init__("stbreak", gdb.COMMAND_BREAKPOINTS)

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        wanted = self.SYNTAX.fullmatch(re.sub(r"^'(.*?)'", r"\1", argument.strip()))
        if not wanted:
            raise gdb.GdbError("Usage: stbreak [CLASS>>]SELECTOR [if CONDITION]")
        names = [name for name in method_names() if self.matches(name, wanted)]
        if not names:
            raise gdb.GdbError(
                f"The program has no code for {argument.strip()}. A method that is never sent is left out, "
                "and at -O2 one may be optimised away."
            )
        for name in names:
            made = gdb.Breakpoint(function=name)
            try:
                made.condition = wanted["condition"]
            except gdb.error as fault:
                made.delete()
                raise gdb.GdbError(str(fault)) from fault

    @staticmethod
    def matches(name: str, wanted: re.Match[str]) -> bool:
        holder, _, selector = name.partition(">>")
        if wanted["holder"]:
            return holder.split() == wanted["holder"].split() and selector == wanted["selector"]
        return selector == wanted["selector"] and not holder.startswith("[]")

    def complete(self, text: str, word: str | None) -> int | list[str]:
        if word is None:
            return gdb.COMPLETE_NONE
        return [name[len(text) - len(word) :] for name in method_names() if name.startswith(text)]


class Step(gdb.Command):
    """Step to the next line of your own Smalltalk code, through any of the class library's.
    Usage: ststep

    So from `items do: [:each | ...]` it enters the block, and not `do:`."""

    def __init__(self) -> None:
        super().__init__("ststep", gdb.COMMAND_RUNNING)

    def invoke(self, argument: str, from_tty: bool) -> None:
        stops: list[gdb.events.StopEvent] = []
        note = stops.append
        gdb.events.stop.connect(note)
        try:
            with gdb.with_parameter("suppress-cli-notifications", True):
                gdb.execute("step", to_string=True)
                while self.is_passing_through(stops):
                    gdb.execute("step", to_string=True)
        except gdb.error as fault:
            raise gdb.GdbError(str(fault)) from fault
        finally:
            gdb.events.stop.disconnect(note)
        gdb.execute("frame" if gdb.selected_thread() else "echo The program has ended.\\n")

    @staticmethod
    def is_passing_through(stops: list[gdb.events.StopEvent]) -> bool:
        interruptions = gdb.BreakpointEvent, gdb.SignalEvent  # type: ignore[attr-defined]  # The stubs lack them.
        if not gdb.selected_thread() or isinstance(stops[-1], interruptions):
            return False
        source = gdb.newest_frame().find_sal().symtab
        return source is None or not is_users(source)


def is_users(source: gdb.Symtab) -> bool:
    """Whether this is a Smalltalk file outside the class library, which lies beside this file's module."""
    library = os.path.realpath(os.path.join(os.path.dirname(__file__), "..", "..", "library"))
    return source.producer == "stc" and not os.path.realpath(source.fullname()).startswith(library + os.sep)


def decoded(value: gdb.Value) -> Decoded:
    program = program_of(value)
    if program is None:
        raise gdb.GdbError("That is not a Smalltalk value.")
    try:
        return program.decode(int(value))
    except NotAnObject:
        raise gdb.GdbError(f"{int(value):#x} is not an object.") from None


class Field(gdb.Function):
    """$field(OBJECT, "NAME") is an instance variable, and $field(OBJECT, INDEX) an element, counted from 1."""

    def __init__(self) -> None:
        super().__init__("field")

    def invoke(self, holder: gdb.Value, key: gdb.Value) -> gdb.Value:  # type: ignore[override]
        found = decoded(holder)
        if not isinstance(found, Object):
            raise gdb.GdbError("That value has no fields.")
        if key.type.code == gdb.TYPE_CODE_ARRAY:
            if key.string() not in found.cls.fields:
                raise gdb.GdbError(f"{found.cls.name} has no instance variable {key.string()}.")
            if found.is_raw(key.string()):
                number = found.raw_field(key.string())
                return gdb.Value(found.program.layout.NIL).cast(holder.type) if number is None else gdb.Value(number)
            return gdb.Value(found.field(key.string())).cast(holder.type)
        index = decoded(key) if program_of(key) else int(key)
        if type(index) is not int or not 1 <= index <= found.length:
            raise gdb.GdbError(f"The index is not from 1 to {found.length}.")
        element = gdb.Value(found.elements(1, index - 1)[0])
        return element.cast(holder.type) if found.has_pointers else element


class Value(gdb.Function):
    # gdb would show the indentation of a function's docstring.
    __doc__ = (
        "$value(X) is a SmallInteger, Float, Boolean, Character, String or Symbol as C has it, for conditions.\n"
        'For example: break 12 if $value(n) > 100, or break 12 if $_streq($value(name), "Ada").'
    )

    def __init__(self) -> None:
        super().__init__("value")

    def invoke(self, value: gdb.Value) -> float | str:  # type: ignore[override]
        found = decoded(value)
        if isinstance(found, Object) and found.is_text:
            return found.text(MAX_TEXT)
        if found is None or isinstance(found, Object):
            raise gdb.GdbError("That value has no counterpart in C.")
        return ord(found) if isinstance(found, Character) else found
