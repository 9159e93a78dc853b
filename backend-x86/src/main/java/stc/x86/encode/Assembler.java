package stc.x86.encode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.object.Relocation;

/**
 * An encoder with labels. Jumps and alignment leave gaps in the code, whose sizes are settled at the end: every jump
 * starts short, and grows if its target turns out to be too far.
 */
public sealed class Assembler extends Encoder permits LibraryAssembler {
    /** The processor fetches and caches code in aligned pieces of this size. */
    public static final int WINDOW = 32;

    private static final int SHORT_JUMP = 2;

    /** The recommended no-operation instructions, by length. */
    private static final byte[][] NOPS = {
        {},
        {(byte) 0x90},
        {0x66, (byte) 0x90},
        {0x0F, 0x1F, 0},
        {0x0F, 0x1F, 0x40, 0},
        {0x0F, 0x1F, 0x44, 0, 0},
        {0x66, 0x0F, 0x1F, 0x44, 0, 0},
        {0x0F, 0x1F, (byte) 0x80, 0, 0, 0, 0},
        {0x0F, 0x1F, (byte) 0x84, 0, 0, 0, 0, 0},
        {0x66, 0x0F, 0x1F, (byte) 0x84, 0, 0, 0, 0, 0}
    };

    /** A jump if it has a target, and otherwise padding. */
    private static final class Gap {
        final int bytesBefore;
        final @Nullable Label target;
        final @Nullable Flags condition;
        final int alignment;
        int size;

        /** If there are any, padding is wanted only where the bytes or the jump after it would reach a boundary. */
        int guardedBytes;

        boolean guardsJump;

        Gap(int bytesBefore, @Nullable Label target, @Nullable Flags condition, int alignment) {
            this.bytesBefore = bytesBefore;
            this.target = target;
            this.condition = condition;
            this.alignment = alignment;
            size = SHORT_JUMP;
        }
    }

    private final List<Gap> gaps = new ArrayList<>();

    /** For each count of gaps, their total size. */
    private int[] growth = {};

    private boolean guardsJumps;
    /** The last jump target, and the labels that were placed after it at the same point. */
    private final List<Label> lastTarget = new ArrayList<>();

    /** The bytes of the last comparison, while a jump could still fuse with it. */
    private int comparisonStart;

    private int comparisonEnd = -1;

    public Assembler(boolean is64Bit) {
        super(is64Bit);
    }

    /** Makes this the place that jumps to the label go to. */
    public void bind(Label label) {
        comparisonEnd = -1;
        lastTarget.clear();
        lastTarget.add(place(label));
    }

    /** A label for the end of the last instruction. Asking for one does not change the code. */
    public Label here() {
        Label label = place(new Label());
        if (isAtLastTarget(length)) {
            lastTarget.add(label);
        }
        return label;
    }

    private boolean isAtLastTarget(int offset) {
        return !lastTarget.isEmpty()
                && lastTarget.get(0).bytesBefore == offset
                && lastTarget.get(0).gapsBefore == gaps.size();
    }

    private Label place(Label label) {
        label.bytesBefore = length;
        label.gapsBefore = gaps.size();
        return label;
    }

    public void jump(Label target) {
        guard(length, true);
        gaps.add(new Gap(length, target, null, 0));
    }

    public void jumpIf(Flags condition, Label target) {
        guard(comparisonEnd == length ? comparisonStart : length, true);
        comparisonEnd = -1;
        gaps.add(new Gap(length, target, condition, 0));
    }

    /** Pads to a multiple of {@code alignment}, a power of two, from the start of the code. */
    public void align(int alignment) {
        gaps.add(new Gap(length, null, null, alignment));
    }

    /**
     * Asks that from now on no jump, call or return cross or end at a multiple of {@link #WINDOW}, nor a comparison
     * together with its jump. Intel's processors from Skylake to Comet Lake decode such code anew each time it runs.
     */
    public void keepJumpsInWindows(boolean wanted) {
        guardsJumps = wanted;
    }

    @Override
    public void emit(Opcode opcode, Size size, Operand first, Operand second) {
        int start = length;
        super.emit(opcode, size, first, second);
        boolean compares = opcode == Opcode.CMP || opcode == Opcode.TEST;
        if (compares && !(first instanceof Address && second instanceof Immediate)) {
            comparisonStart = start;
            comparisonEnd = length;
        }
    }

    @Override
    public void emit(Opcode opcode, Size size, Operand operand) {
        int start = length;
        super.emit(opcode, size, operand);
        if (opcode == Opcode.CALL || opcode == Opcode.JMP) {
            guard(start, false);
        }
    }

    @Override
    public void emit(Opcode opcode, Size size) {
        super.emit(opcode, size);
        if (opcode == Opcode.RET) {
            guard(length - 1, false);
        }
    }

    @Override
    public void call(String symbol) {
        int start = length;
        super.call(symbol);
        guard(start, false);
    }

    /** Keeps the bytes since {@code start}, and perhaps the jump that is added next, within one window. */
    private void guard(int start, boolean withJump) {
        if (guardsJumps) {
            if (isAtLastTarget(start)) {
                // A jump can skip the padding, and then so must a breakpoint.
                lastTarget.forEach(label -> label.gapsBefore++);
            }
            Gap gap = new Gap(start, null, null, WINDOW);
            gap.guardedBytes = length - start;
            gap.guardsJump = withJump;
            gaps.add(gap);
        }
    }

    /** Answers the code, after which offsets and relocations may be asked for. */
    public ByteBuffer finish() {
        growth = new int[gaps.size() + 1];
        do {
            placeGaps();
        } while (growJumps());

        ByteBuffer code = ByteBuffer.allocate(length + growth[gaps.size()]).order(ByteOrder.LITTLE_ENDIAN);
        int copied = 0;
        for (Gap gap : gaps) {
            code.put(bytes, copied, gap.bytesBefore - copied);
            copied = gap.bytesBefore;
            if (gap.target != null) {
                putJump(code, gap, offsetOf(gap.target) - code.position() - gap.size);
            } else {
                putPadding(code, gap.size);
            }
        }
        return code.put(bytes, copied, length - copied).flip();
    }

    public int offsetOf(Label label) {
        if (label.bytesBefore < 0) {
            throw new IllegalStateException("a label was never bound");
        }
        return label.bytesBefore + growth[label.gapsBefore];
    }

    public List<Relocation> relocations() {
        List<Relocation> placed = new ArrayList<>(relocations.size());
        int passed = 0;
        for (Relocation relocation : relocations) {
            while (passed < gaps.size() && gaps.get(passed).bytesBefore < relocation.offset()) {
                passed++;
            }
            int offset = relocation.offset() + growth[passed];
            placed.add(new Relocation(offset, relocation.type(), relocation.symbol(), relocation.addend()));
        }
        return placed;
    }

    private void placeGaps() {
        for (int i = 0; i < gaps.size(); i++) {
            Gap gap = gaps.get(i);
            if (gap.target == null) {
                int room = -(gap.bytesBefore + growth[i]) & (gap.alignment - 1);
                int span = gap.guardedBytes + (gap.guardsJump ? gaps.get(i + 1).size : 0);
                gap.size = span == 0 || span >= room ? room : 0;
            }
            growth[i + 1] = growth[i] + gap.size;
        }
    }

    private boolean growJumps() {
        boolean grew = false;
        for (int i = 0; i < gaps.size(); i++) {
            Gap gap = gaps.get(i);
            if (gap.target != null && gap.size == SHORT_JUMP) {
                int distance = offsetOf(gap.target) - (gap.bytesBefore + growth[i + 1]);
                if (distance != (byte) distance) {
                    gap.size = gap.condition == null ? 5 : 6;
                    grew = true;
                }
            }
        }
        return grew;
    }

    private static void putJump(ByteBuffer code, Gap jump, int distance) {
        Flags condition = jump.condition;
        if (jump.size == SHORT_JUMP) {
            code.put((byte) (condition == null ? 0xEB : 0x70 + condition.code()))
                    .put((byte) distance);
        } else if (condition == null) {
            code.put((byte) 0xE9).putInt(distance);
        } else {
            code.put((byte) 0x0F).put((byte) (0x80 + condition.code())).putInt(distance);
        }
    }

    private static void putPadding(ByteBuffer code, int size) {
        for (int left = size; left > 0; left -= NOPS.length - 1) {
            code.put(NOPS[Math.min(left, NOPS.length - 1)]);
        }
    }
}
