package stc.x86.emit;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import stc.ir.Position;
import stc.x86.X86Target;
import stc.x86.encode.Assembler;
import stc.x86.encode.Label;
import stc.x86.encode.LibraryAssembler;
import stc.x86.encode.Register;
import stc.x86.object.MachineCode;
import stc.x86.object.MachineCode.FrameState;
import stc.x86.object.MachineCode.Locator;
import stc.x86.object.MachineCode.Mark;
import stc.x86.object.MachineCode.SavedRegister;
import stc.x86.object.MachineCode.Whereabouts;

/** An assembler, with the tables that tell debuggers and backtraces about its code. */
final class CodeWriter {
    /** How to find the caller: see {@link FrameState}. */
    record Unwinding(Register base, int offset, List<SavedRegister> saved) {}

    private record PlacedPosition(Label label, Position position) {}

    private record PlacedUnwinding(Label label, Unwinding rule) {}

    private record PlacedLocator(Label label, int delay, Locator locator) {}

    final Assembler assembler;
    private final X86Target target;
    private final List<PlacedPosition> lines = new ArrayList<>();
    private final List<PlacedPosition> callSites = new ArrayList<>();
    private final List<PlacedUnwinding> rules = new ArrayList<>();
    private final List<PlacedLocator> locators = new ArrayList<>();
    private Label body;
    private Position position = Position.NONE;
    private int alignment = 1;

    CodeWriter(X86Target target) {
        this(target, false);
    }

    CodeWriter(X86Target target, boolean isForLibrary) {
        this.target = target;
        assembler = isForLibrary ? new LibraryAssembler(target.is64Bit()) : new Assembler(target.is64Bit());
        body = assembler.here();
    }

    /** Says where the next instructions come from. Made-up code counts as part of what precedes it. */
    @SuppressWarnings("ReferenceEquality") // Comparing chains of callers costs more than a repeated entry does.
    void at(Position next) {
        if (next != position && next.line() != 0) {
            position = next;
            lines.add(new PlacedPosition(assembler.here(), next));
        }
    }

    /**
     * Notes that a call comes next. The start of a user's line is shown without the library methods inlined there, but
     * a backtrace should have them.
     */
    void beforeCall() {
        if (position.caller() != null) {
            lines.add(new PlacedPosition(assembler.here(), position));
        }
    }

    /** Notes that the last instruction was a call. */
    void calledAt(Position site) {
        callSites.add(new PlacedPosition(assembler.here(), site));
    }

    /** Says where values are, from {@code delay} bytes into the next instruction. */
    void locateBy(Locator locator, int delay) {
        locators.add(new PlacedLocator(assembler.here(), delay, locator));
    }

    void endPrologue() {
        body = assembler.here();
    }

    void unwindBy(Unwinding rule) {
        rules.add(new PlacedUnwinding(assembler.here(), rule));
    }

    void align(int boundary) {
        alignment = Math.max(alignment, boundary);
        assembler.align(boundary);
    }

    MachineCode finish(String name, boolean exported, Position start) {
        ByteBuffer code = assembler.finish();
        return new MachineCode(
                name,
                exported,
                start,
                alignment,
                code,
                assembler.relocations(),
                marks(lines, code.limit() - 1),
                marks(callSites, code.limit()),
                frameStates(code.limit()),
                assembler.offsetOf(body),
                whereabouts(code.limit()));
    }

    /** Of the marks at one offset, only the last counts. */
    private List<Mark> marks(List<PlacedPosition> placed, int lastOffset) {
        List<Mark> marks = new ArrayList<>(placed.size());
        for (int i = 0; i < placed.size(); i++) {
            int offset = assembler.offsetOf(placed.get(i).label);
            boolean overtaken = i + 1 < placed.size() && assembler.offsetOf(placed.get(i + 1).label) == offset;
            if (!overtaken && offset <= lastOffset) {
                marks.add(new Mark(offset, placed.get(i).position));
            }
        }
        return marks;
    }

    private List<Whereabouts> whereabouts(int size) {
        List<Whereabouts> all = new ArrayList<>();
        int end = size;
        for (int i = locators.size() - 1; i >= 0; i--) {
            int offset = assembler.offsetOf(locators.get(i).label) + locators.get(i).delay;
            if (offset < end) {
                all.add(new Whereabouts(offset, locators.get(i).locator));
                end = offset;
            }
        }
        Collections.reverse(all);
        return all;
    }

    private List<FrameState> frameStates(int size) {
        List<FrameState> states = new ArrayList<>(rules.size());
        for (int i = 0; i < rules.size(); i++) {
            int offset = assembler.offsetOf(rules.get(i).label);
            if (offset < (i + 1 < rules.size() ? assembler.offsetOf(rules.get(i + 1).label) : size)) {
                Unwinding rule = rules.get(i).rule;
                states.add(new FrameState(offset, target.dwarfNumber(rule.base), rule.offset, rule.saved));
            }
        }
        return states;
    }
}
