package stc.x86.elf;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A relocatable object file under construction. */
public final class ElfFile {
    private final Machine machine;
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();

    public ElfFile(Machine machine) {
        this.machine = machine;
        // Without this section the linker would make the stack executable.
        section(".note.GNU-stack", Section.Kind.NOT_LOADED);
    }

    public Machine machine() {
        return machine;
    }

    /** The section of this name, which is made on first use. */
    public Section section(String name, Section.Kind kind) {
        return sections.computeIfAbsent(name, unused -> new Section(name, kind, sections.size() + 1, machine));
    }

    /** The symbol of this name, which is made on first use. */
    public Symbol symbol(String name) {
        return symbols.computeIfAbsent(name, Symbol::new);
    }

    public boolean defines(String name) {
        Symbol symbol = symbols.get(name);
        return symbol != null && symbol.section != null;
    }

    /** The bytes of the file. */
    public ByteBuffer encode() {
        List<Symbol> locals = new ArrayList<>();
        List<Symbol> globals = new ArrayList<>();
        for (Section section : sections.values()) {
            locals.add(section.start);
        }
        for (Symbol symbol : symbols.values()) {
            (symbol.global ? globals : locals).add(symbol);
        }
        return new ElfEncoder(machine).encode(sections.values(), locals, globals);
    }
}
