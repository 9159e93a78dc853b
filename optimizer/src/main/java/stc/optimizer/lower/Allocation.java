package stc.optimizer.lower;

import java.util.Arrays;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Format;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Join;
import stc.optimizer.model.RuntimeClass;

/** Lowers the making of objects to a bump of the thread's cursor for their size, and stores with no barrier. */
final class Allocation {
    private static final int MAX_UNROLLED_WORDS = 8;

    private final Machine code;
    private final Layout layout;
    private boolean inline;

    Allocation(Machine code) {
        this.code = code;
        this.layout = code.layout();
    }

    /** Otherwise the code only calls the runtime, which is smaller. */
    void setInline(boolean value) {
        inline = value;
    }

    /** An object with these words after its header. */
    Instr withWords(int classId, Instr... words) {
        Instr address = start(classId, layout.fieldOffset(words.length));
        for (int i = 0; i < words.length; i++) {
            code.storeRaw(
                    words[i].kind() == Kind.DOUBLE ? Access.DOUBLE : Access.WORD,
                    words[i],
                    address,
                    layout.fieldOffset(i));
        }
        return tagged(address);
    }

    /** The values are in the order in which the fields are declared. */
    Instr withFields(RuntimeClass made, Instr... values) {
        return withWords(
                made.id(),
                code.image.fields().orderOf(made).stream()
                        .map(field -> values[field.index()])
                        .toArray(Instr[]::new));
    }

    Instr boxedFloat(Instr rawDouble) {
        Instr address = start(KernelClass.FLOAT.number(), Layout.HEADER_SIZE + Double.BYTES);
        code.storeRaw(Access.DOUBLE, rawDouble, address, Layout.HEADER_SIZE);
        return tagged(address);
    }

    /** The length is a SmallInteger that is not negative. */
    Instr indexed(RuntimeClass made, Instr length) {
        int fieldCount = made.fields().size();
        int elementSize = layout.elementSize(made.format());
        int mostInline = (Layout.MAX_SMALL_SIZE - layout.elementsOffset(fieldCount)) / elementSize;
        if (!isInline() || mostInline < 0 || made.format() == Format.WEAK) {
            return inRuntime(made, length);
        }
        long count = length.number() >> layout.integerShift();
        if (length.is(Op.CONST)
                && count >= 0
                && count <= Math.min(mostInline, MAX_UNROLLED_WORDS * layout.wordSize() / elementSize)) {
            Instr[] words = new Instr
                    [fieldCount + 1 + (int) ((count * elementSize + layout.wordSize() - 1) / layout.wordSize())];
            Arrays.fill(words, 0, fieldCount, code.nil());
            words[fieldCount] = length;
            Arrays.fill(words, fieldCount + 1, words.length, blankElement(made));
            return withWords(made.id(), words);
        }
        Block small = code.newBlock();
        Block large = code.newBlock();
        Join join = new Join(code, Kind.OOP);
        code.branch(Condition.BELOW_EQUAL, length, code.integer(mostInline), small, large);
        code.in(small);
        join.arrive(smallIndexed(made, length));
        code.in(large);
        return join.finishWith(inRuntime(made, length));
    }

    private Instr smallIndexed(RuntimeClass made, Instr length) {
        int fieldCount = made.fields().size();
        int first = layout.elementsOffset(fieldCount);
        int elementShift = Integer.numberOfTrailingZeros(layout.elementSize(made.format()));
        Instr bytes = code.compute(
                Op.SHL, Kind.WORD, code.compute(Op.SAR, Kind.WORD, length, layout.integerShift()), elementShift);
        Instr size = code.compute(
                Op.AND, Kind.WORD, code.compute(Op.ADD, Kind.WORD, bytes, first + Layout.GRANULE - 1), -Layout.GRANULE);
        int cursorStride = (layout.cursorOffset(Layout.GRANULE) - layout.cursorOffset(0)) / Layout.GRANULE;
        Instr address = bump(size, 0, code.compute(Op.MUL, Kind.WORD, size, cursorStride));

        // Filling backwards from the end may write the length's place too, so that comes afterwards.
        Instr blank = blankElement(made);
        Block loop = code.newBlock();
        Block done = code.newBlock();
        Block again = code.newBlock();
        code.jump(loop);
        Instr offset = code.in(loop).emit(Op.PHI, Kind.WORD, size);
        code.effect(Op.STORE, Access.WORD, blank, address, offset).withNumber(-layout.wordSize());
        Instr lower = code.compute(Op.ADD, Kind.WORD, offset, -layout.wordSize());
        code.branch(Condition.LESS_EQUAL, lower, code.word(first), done, again);
        code.in(again).jump(loop);
        offset.addArg(lower);

        code.in(done);
        writeHeader(address, made.id());
        for (int i = 0; i < fieldCount; i++) {
            code.storeRaw(Access.WORD, code.nil(), address, layout.fieldOffset(i));
        }
        code.storeRaw(Access.WORD, length, address, layout.lengthOffset(fieldCount));
        return tagged(address);
    }

    private Instr blankElement(RuntimeClass made) {
        return made.format().hasPointerElements() ? code.nil() : code.word(0);
    }

    private Instr inRuntime(RuntimeClass made, Instr length) {
        Instr count = code.compute(Op.SAR, Kind.WORD, length, layout.integerShift());
        return code.call(Kind.OOP, "stc_instantiate", code.classNumber(made.id()), count);
    }

    private Instr start(int classId, int bytes) {
        int size = Layout.allocationSize(bytes);
        Instr address =
                isInline() && size <= Layout.MAX_SMALL_SIZE ? bump(code.word(size), size) : slowly(code.word(size));
        writeHeader(address, classId);
        return address;
    }

    /** The cursor is that for {@code knownSize}, moved by {@code cursorIndex} if there is one. */
    private Instr bump(Instr size, int knownSize, Instr... cursorIndex) {
        Block exhausted = code.newColdBlock();
        Join join = new Join(code, Kind.WORD);
        Instr address =
                code.emit(Op.THREAD_LOAD, Kind.WORD, cursorIndex.clone()).withNumber(layout.cursorOffset(knownSize));
        Instr next = code.emit(Op.ADD, Kind.WORD, address, size);
        Instr limit =
                code.emit(Op.THREAD_LOAD, Kind.WORD, cursorIndex.clone()).withNumber(layout.limitOffset(knownSize));
        code.require(Condition.BELOW_EQUAL, next, limit, exhausted);
        code.emit(Op.THREAD_STORE, Kind.VOID, Cursor.prepend(next, cursorIndex))
                .withNumber(layout.cursorOffset(knownSize));
        join.arrive(address);
        code.in(exhausted);
        return join.finishWith(slowly(size));
    }

    private Instr slowly(Instr size) {
        return code.emit(Op.CALL, Kind.WORD, size).with(Callee.preserving("stc_allocate"));
    }

    private void writeHeader(Instr address, int classId) {
        code.storeRaw(Access.WORD, code.classNumber(classId), address, 0);
        if (layout.wordSize() < Layout.HEADER_SIZE) {
            code.storeRaw(Access.WORD, code.word(0), address, Layout.STATE_OFFSET);
        }
    }

    private Instr tagged(Instr address) {
        return code.compute(Op.ADD, Kind.OOP, address, Layout.POINTER_TAG);
    }

    private boolean isInline() {
        return inline && !code.block().isCold();
    }
}
