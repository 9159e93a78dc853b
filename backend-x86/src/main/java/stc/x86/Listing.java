package stc.x86;

import java.util.List;
import stc.ir.Position;
import stc.ir.object.Relocation;
import stc.x86.object.MachineCode;

/** Shows machine code as assembly, with its source lines and the symbols that the linker will fill in. */
public final class Listing {
    private final Disassembler disassembler;

    /** Throws {@link UnsatisfiedLinkError} if Capstone is not installed. */
    public Listing(X86Target target) {
        disassembler = new Disassembler(target);
    }

    public String print(MachineCode function) {
        StringBuilder text = new StringBuilder(function.name()).append(":\n");
        List<MachineCode.Mark> marks = function.lines();
        List<Relocation> relocations = function.relocations();
        int mark = 0;
        int relocation = 0;
        String shown = "";
        for (Disassembler.Line line : disassembler.decode(function.code())) {
            for (; mark < marks.size() && marks.get(mark).offset() <= line.offset(); mark++) {
                Position position = marks.get(mark).position();
                String source = "  ; " + position.file() + ":" + position.line() + " " + position.method() + "\n";
                text.append(source.equals(shown) ? "" : source);
                shown = source;
            }
            int end = line.offset() + line.size();
            StringBuilder symbols = new StringBuilder();
            for (;
                    relocation < relocations.size()
                            && relocations.get(relocation).offset() < end;
                    relocation++) {
                symbols.append(" ; ").append(describe(relocations.get(relocation), end));
            }
            text.append(String.format("  %4x  %-40s%s", line.offset(), line.text(), symbols)
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    private static String describe(Relocation relocation, int instructionEnd) {
        boolean relative = relocation.type() == Relocation.Type.RELATIVE || relocation.type() == Relocation.Type.CALL;
        long offset = relocation.addend() + (relative ? instructionEnd - relocation.offset() : 0);
        return offset == 0 ? relocation.symbol() : String.format("%s%+d", relocation.symbol(), offset);
    }
}
