package stc.x86.dwarf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Position;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Section;
import stc.x86.object.MachineCode;
import stc.x86.object.MachineCode.Mark;

/** Describes the text section as one compilation unit: its functions, with their frames, inlined calls and lines. */
public final class DebugInfo {
    static final int VERSION = 4;
    /** DWARF has no number for Smalltalk, and a method is a C function. */
    private static final int DW_LANG_C99 = 0x0c;

    private static final int DW_INL_INLINED = 1;
    private static final int END_OF_CHILDREN = 0;

    private final ElfFile file;
    private final Section text;
    private final Section info;
    private final Section ranges;
    private final SourceFiles sources;
    private final LineTable lines;
    private final UnwindTable unwindTable;
    private final int word;
    private final List<Described> functions = new ArrayList<>();
    private final Map<String, Integer> inlinedMethods = new HashMap<>();

    private record Described(Scope scope, int address, int size) {}

    public DebugInfo(ElfFile file, Section text, SourceFiles sources) {
        this.file = file;
        this.text = text;
        this.sources = sources;
        info = file.section(".debug_info", Section.Kind.NOT_LOADED);
        ranges = file.section(".debug_ranges", Section.Kind.NOT_LOADED);
        lines = new LineTable(sources);
        unwindTable = new UnwindTable(file, text);
        word = file.machine().wordSize();
    }

    /** Describes the function that starts at {@code address}, which is above all earlier ones. */
    public void add(MachineCode function, int address) {
        unwindTable.add(function, address);
        Position own = function.position();
        Scope scope = new Scope(own.line() == 0 ? function.name() : own.method(), Position.NONE);
        int size = function.code().limit();
        functions.add(new Described(scope, address, size));

        List<Mark> marks = new ArrayList<>(List.of(new Mark(0, own)));
        marks.addAll(function.lines());
        marks.removeIf(mark -> mark.position().line() == 0);
        List<Position> previous = List.of();
        for (int i = 0; i < marks.size(); i++) {
            int start = address + marks.get(i).offset();
            int end = address + (i + 1 < marks.size() ? marks.get(i + 1).offset() : size);
            if (start < end) {
                List<Position> chain = chainOf(marks.get(i).position());
                int firstNew = sharedLength(previous, chain);
                chain = chain.subList(0, shownLength(chain, firstNew));
                lines.add(start, end, chain, firstNew);
                scope.add(start, end, chain);
                previous = chain;
            }
        }
    }

    /** Writes the sections, once the text section is complete. */
    public void finish() {
        Section abbreviations = file.section(".debug_abbrev", Section.Kind.NOT_LOADED);
        Section lineTable = file.section(".debug_line", Section.Kind.NOT_LOADED);
        Abbreviation.writeAll(abbreviations);

        info.u32(0).u16(VERSION);
        info.offsetIn(abbreviations, 0);
        info.u8(word).uleb(Abbreviation.UNIT.code).string("stc").uleb(DW_LANG_C99);
        info.string("<smalltalk>").string(sources.workingDirectory().toString());
        info.addressOf(text, 0);
        info.uleb(text.size());
        info.offsetIn(lineTable, 0);
        for (Described function : functions) {
            declareInlinedMethods(function.scope());
            info.uleb(Abbreviation.FUNCTION.code).string(function.scope().method);
            info.addressOf(text, function.address());
            info.uleb(function.size());
            writeInlinedCalls(function.scope());
        }
        info.u8(END_OF_CHILDREN).patchLength(0);
        lines.writeTo(lineTable, text, word);
    }

    private void declareInlinedMethods(Scope outer) {
        for (Scope scope : outer.inlined.values()) {
            if (inlinedMethods.putIfAbsent(scope.method, info.size()) == null) {
                info.uleb(Abbreviation.INLINED_METHOD.code).string(scope.method).uleb(DW_INL_INLINED);
            }
            declareInlinedMethods(scope);
        }
    }

    private void writeInlinedCalls(Scope outer) {
        for (Scope scope : outer.inlined.values()) {
            info.uleb(Abbreviation.INLINED_CALL.code).u32(inlinedMethods.getOrDefault(scope.method, 0));
            info.offsetIn(ranges, ranges.size());
            info.uleb(lines.fileNumber(scope.callSite.file())).uleb(scope.callSite.line());
            for (Scope.Range range : scope.ranges) {
                ranges.integer(range.start(), word).integer(range.end(), word);
            }
            ranges.zeros(2 * word);
            writeInlinedCalls(scope);
        }
        info.u8(END_OF_CHILDREN);
    }

    /** The positions of the calls that were inlined, outermost first, and then the position itself. */
    private static List<Position> chainOf(Position position) {
        List<Position> chain = new ArrayList<>();
        for (Position link = position; link != null && link.line() != 0; link = link.caller()) {
            chain.add(link);
        }
        Collections.reverse(chain);
        return chain;
    }

    /**
     * The first code of a user's line counts as that line's own even if it was inlined from the library, so that a
     * breakpoint there stops in the user's method.
     */
    private int shownLength(List<Position> chain, int firstNew) {
        for (int length = chain.size(); length > firstNew; length--) {
            if (!sources.isLibrary(chain.get(length - 1).file())) {
                return length;
            }
        }
        return chain.size();
    }

    private static int sharedLength(List<Position> a, List<Position> b) {
        int length = 0;
        while (length < Math.min(a.size(), b.size())
                && a.get(length).line() == b.get(length).line()
                && a.get(length).method().equals(b.get(length).method())) {
            length++;
        }
        return length;
    }
}
