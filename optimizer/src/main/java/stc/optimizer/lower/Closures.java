package stc.optimizer.lower;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Routine;

/** Lowers the making and calling of closures. One holds its code, a word for its shape, and what it has captured. */
final class Closures {
    private final Machine code;
    private final Layout layout;
    private final Allocation allocation;

    Closures(Machine code, Allocation allocation) {
        this.code = code;
        this.layout = code.layout();
        this.allocation = allocation;
    }

    /** The block that a value is sure to be a closure of, or null. One closure may be made on several paths. */
    static @Nullable Routine blockOf(Instr value) {
        Set<Instr> sources = new HashSet<>();
        Set<Routine> blocks = new HashSet<>();
        Deque<Instr> work = new ArrayDeque<>(List.of(value));
        while (!work.isEmpty()) {
            Instr source = work.pop();
            if (source.attribute() instanceof Routine block) {
                blocks.add(block);
            } else if (!source.is(Op.PHI) || !source.classes().equals(ClassSet.CLOSURE)) {
                return null;
            } else if (sources.add(source)) {
                work.addAll(List.of(source.args()));
            }
        }
        return blocks.size() == 1 ? blocks.iterator().next() : null;
    }

    /** {@code entry} is the block's function, or null if it never runs. */
    Instr make(Routine block, @Nullable String entry, Instr[] captured) {
        int argumentCount = block.parameterCount() - 1;
        if (captured.length == 0) {
            return code.staticClosure(entry, argumentCount);
        }
        Instr shape = code.integer(argumentCount | (long) captured.length << Layout.CLOSURE_ARITY_BITS);
        Instr[] words =
                Cursor.prepend(entry == null ? code.word(0) : code.address(entry, 0), Cursor.prepend(shape, captured));
        return allocation.withWords(KernelClass.BLOCK_CLOSURE.number(), words);
    }

    Instr argumentCount(Instr closure) {
        Instr shape = code.load(Kind.WORD, Access.WORD, layout.closureShapeOffset(), closure);
        return code.compute(Op.AND, Kind.OOP, shape, layout.smallInteger((1 << Layout.CLOSURE_ARITY_BITS) - 1));
    }

    Instr captured(Instr closure, int index) {
        return code.load(Kind.OOP, Access.WORD, layout.capturedOffset(index), closure);
    }

    /** The first operand is the closure. */
    Instr call(Instr[] operands) {
        return code.value(Op.CALL_INDIRECT, null, Cursor.prepend(entryOf(operands[0]), operands));
    }

    void branchOnEntry(Instr closure, String entry, Block ifSame, Block otherwise) {
        code.branch(Condition.EQUAL, entryOf(closure), code.address(entry, 0), ifSame, otherwise);
    }

    private Instr entryOf(Instr closure) {
        return code.load(Kind.WORD, Access.WORD, layout.closureCodeOffset(), closure);
    }
}
