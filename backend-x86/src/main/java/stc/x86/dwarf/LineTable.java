package stc.x86.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Position;
import stc.x86.elf.Bytes;
import stc.x86.elf.Section;

/** Writes {@code .debug_line}: a sequence of rows for each run of functions that have lines. */
final class LineTable {
    /** Line tables have versions of their own, and the next only makes the header longer. */
    private static final int VERSION = 4;

    private static final int DW_LNS_ADVANCE_PC = 2;
    private static final int DW_LNS_ADVANCE_LINE = 3;
    private static final int DW_LNS_SET_FILE = 4;
    private static final int DW_LNS_NEGATE_STMT = 6;
    private static final int DW_LNE_END_SEQUENCE = 1;
    private static final int DW_LNE_SET_ADDRESS = 2;
    private static final List<Integer> STANDARD_OPERAND_COUNTS = List.of(0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1);
    private static final int OPCODE_BASE = STANDARD_OPERAND_COUNTS.size() + 1;
    private static final int LINE_BASE = -5;
    private static final int LINE_RANGE = 14;
    private static final int MAX_SPECIAL_ADVANCE = (256 - OPCODE_BASE) / LINE_RANGE - 1;

    private final SourceFiles sources;
    private final Map<String, Integer> fileNumbers = new HashMap<>();
    private final Bytes files = new Bytes();
    private final List<Sequence> sequences = new ArrayList<>();
    /** The rows of the sequence that is not yet ended. */
    private Bytes program = new Bytes();

    private int address;
    private int file;
    private int line;
    private boolean statement;

    private record Sequence(int start, Bytes program) {}

    LineTable(SourceFiles sources) {
        this.sources = sources;
    }

    int fileNumber(String name) {
        Integer known = fileNumbers.putIfAbsent(name, fileNumbers.size() + 1);
        if (known != null) {
            return known;
        }
        files.string(name).uleb(sources.isLibrary(name) ? 1 : 0).uleb(0).uleb(0); // folder, time, size
        return fileNumbers.size();
    }

    /**
     * Describes the code from {@code start} to {@code end}.
     *
     * <p>A line whose sends were all inlined has no instruction of its own, yet it must take a breakpoint. So each
     * newly entered line of the chain gets a row. At one address gdb keeps the rows of one file only: the user's outermost wins,
     * and the innermost line then starts a byte later, as a row that takes no breakpoint.
     *
     * @param chain the positions of the inlined calls, outermost first, and then of the code itself
     * @param firstNew the index of the first of them that the code before did not have
     */
    void add(int start, int end, List<Position> chain, int firstNew) {
        Position innermost = chain.get(chain.size() - 1);
        String preferred = innermost.file();
        for (int i = chain.size() - 1; i >= firstNew; i--) {
            if (!sources.isLibrary(chain.get(i).file())) {
                preferred = chain.get(i).file();
            }
        }
        if (firstNew == chain.size() && (innermost.line() != line || fileNumber(innermost.file()) != file)) {
            row(start, innermost, false);
        }
        for (int i = firstNew; i < chain.size(); i++) {
            if (chain.get(i).file().equals(preferred)) {
                row(start, chain.get(i), true);
            }
        }
        if (!preferred.equals(innermost.file()) && start + 1 < end) {
            row(start + 1, innermost, false);
        }
    }

    /** Says that the code from here on has no lines, so that a debugger steps over it. */
    void stopAt(int end) {
        if (program.size() > 0) {
            program.u8(DW_LNS_ADVANCE_PC).uleb(end - address);
            program.u8(0).uleb(1).u8(DW_LNE_END_SEQUENCE);
            program = new Bytes();
        }
    }

    void writeTo(Section section, Section text, int wordSize) {
        stopAt(text.size());
        section.u32(0).u16(VERSION).u32(0);
        section.u8(1).u8(1).u8(1); // instructions are of any size and not bundled; rows start as statements
        section.u8(LINE_BASE).u8(LINE_RANGE).u8(OPCODE_BASE);
        for (int count : STANDARD_OPERAND_COUNTS) {
            section.u8(count);
        }
        section.string(sources.libraryBase()).u8(0).append(files).u8(0);
        section.patchLength(6);
        for (Sequence sequence : sequences) {
            section.u8(0).uleb(1 + wordSize).u8(DW_LNE_SET_ADDRESS);
            section.addressOf(text, sequence.start);
            section.append(sequence.program);
        }
        section.patchLength(0);
    }

    private void row(int newAddress, Position position, boolean isStatement) {
        if (program.size() == 0) {
            sequences.add(new Sequence(newAddress, program));
            address = newAddress;
            file = 1;
            line = 1;
            statement = true;
        }
        int newFile = fileNumber(position.file());
        if (newFile != file) {
            program.u8(DW_LNS_SET_FILE).uleb(newFile);
        }
        if (isStatement != statement) {
            program.u8(DW_LNS_NEGATE_STMT);
        }
        int lines = position.line() - line;
        if (lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE) {
            program.u8(DW_LNS_ADVANCE_LINE).sleb(lines);
            lines = 0;
        }
        int bytes = newAddress - address;
        if (bytes > MAX_SPECIAL_ADVANCE) {
            program.u8(DW_LNS_ADVANCE_PC).uleb(bytes);
            bytes = 0;
        }
        program.u8(OPCODE_BASE + bytes * LINE_RANGE + lines - LINE_BASE);
        address = newAddress;
        file = newFile;
        line = position.line();
        statement = isStatement;
    }
}
