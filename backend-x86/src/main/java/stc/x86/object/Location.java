package stc.x86.object;

import stc.ir.Attribute;

/** Where a debugger finds a Smalltalk value. */
public sealed interface Location {
    /** In the register that has this DWARF number. */
    record Register(int number) implements Location {}

    /** In memory, at an offset from the canonical frame address. */
    record Frame(int offset) implements Location {}

    /** Nowhere, since it is known to be this word. */
    record Word(long bits) implements Location {}

    /** Nowhere, since it is known to be a symbol's address plus an offset. */
    record Address(String symbol, int offset) implements Location {}

    /** At an offset from the start of the object that another value points to. */
    record Field(Location object, int offset) implements Location {}

    /** In the binding that the program's catalogue places. */
    record Global(Attribute binding) implements Location {}
}
