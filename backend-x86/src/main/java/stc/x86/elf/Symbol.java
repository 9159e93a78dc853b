package stc.x86.elf;

import org.jspecify.annotations.Nullable;

/** An entry of the symbol table. It is external, and so global, until it is defined. */
public final class Symbol {
    /** What the symbol names, with its {@code STT_} number. */
    public enum Type {
        UNKNOWN(0),
        OBJECT(1),
        FUNCTION(2),
        SECTION(3),
        THREAD_LOCAL(6);

        final int number;

        Type(int number) {
            this.number = number;
        }
    }

    final String name;
    Type type = Type.UNKNOWN;
    boolean global = true;

    @Nullable
    Section section;

    int offset;
    int size;
    int index;

    Symbol(String name) {
        this.name = name;
    }

    public void define(Type newType, boolean exported, Section home, int start, int length) {
        if (section != null) {
            throw new IllegalStateException("the symbol " + name + " is defined twice");
        }
        type = newType;
        global = exported;
        section = home;
        offset = start;
        size = length;
    }
}
