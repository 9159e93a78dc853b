package stc.optimizer.graph;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.debug.Rebinding;
import stc.ir.layout.Layout;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;

/** Copies all of one function into another, which is how a call is inlined. */
public final class Copier {
    private final Function source;
    private final Cursor code;
    private final Position site;
    private final Instr[] arguments;
    private final Block[] blocks;
    private final Instr[] values;
    private final IdentityHashMap<Position, Position> positions = new IdentityHashMap<>();
    private final Rebinding rebinding;

    private Copier(Function source, Cursor code, Instr[] arguments) {
        this.source = source;
        this.code = code;
        this.site = code.position();
        this.arguments = arguments;
        blocks = new Block[source.blockLimit()];
        values = new Instr[source.instrLimit()];
        rebinding = new Rebinding(original -> values[original.id()], List.of(arguments));
    }

    /**
     * Ends the cursor's block with the body of {@code source}, whose blocks are sorted.
     *
     * @param onFailure if there is one, where a primitive goes in place of calling its fallback
     */
    public static void inline(Function source, Instr[] arguments, Cursor code, Join exit, @Nullable Block onFailure) {
        new Copier(source, code, arguments).copy(exit, onFailure);
    }

    /** A function with the same code, under another name. */
    public static Function copyOf(Function source, String name, Layout layout) {
        Cursor code = new Cursor(new Function(name, source.parameters(), source.position()), layout);
        Instr[] parameters = code.parameters();
        for (Instr instr : source.entry().body()) {
            if (instr.is(Op.PARAM)) {
                parameters[(int) instr.number()].typed(instr.classes());
            }
        }
        new Copier(source, code.at(Position.NONE), parameters).copy(null, null);
        code.function().sortBlocks();
        return code.function();
    }

    private static boolean callsFallback(Block block) {
        for (Instr instr : block.body()) {
            if (instr.attribute() instanceof Invocation invocation
                    && invocation.routine().role() == Routine.Role.FALLBACK) {
                return true;
            }
        }
        return false;
    }

    private void copy(@Nullable Join exit, @Nullable Block onFailure) {
        Block start = code.block();
        for (Block block : source.blocks()) {
            blocks[block.id()] =
                    block.equals(source.entry()) ? start : code.function().newBlock();
            blocks[block.id()].setCold(start.isCold() || block.isCold());
        }
        for (Block block : source.blocks()) {
            if (onFailure != null
                    && callsFallback(block)
                    && block.successors().isEmpty()
                    && block.phis().isEmpty()) {
                code.in(blocks[block.id()]).jump(onFailure);
            } else {
                copyBlock(block, blocks[block.id()], exit);
            }
        }
        for (Block block : source.blocks()) {
            if (!block.phis().isEmpty()) {
                fillPhis(block, blocks[block.id()]);
            }
        }
        code.at(site);
    }

    private void copyBlock(Block block, Block target, @Nullable Join exit) {
        for (Instr phi : block.phis()) {
            target.add(copyOf(phi, new Instr[0]));
        }
        for (Instr instr : block.body()) {
            if (instr.is(Op.PARAM)) {
                values[instr.id()] = arguments[(int) instr.number()];
            } else {
                target.add(copyOf(instr, operandsOf(instr)));
            }
        }
        Instr terminator = block.terminator();
        if (exit != null && terminator.is(Op.RETURN)) {
            code.in(target).at(positionOf(terminator));
            exit.arrive(operandsOf(terminator)[0]);
            return;
        }
        Block[] successors = new Block[block.successors().size()];
        for (int i = 0; i < successors.length; i++) {
            successors[i] = blocks[block.successor(i).id()];
        }
        target.terminate(copyOf(terminator, operandsOf(terminator)), successors);
    }

    private void fillPhis(Block block, Block target) {
        for (int p = 0; p < block.phis().size(); p++) {
            Instr[] operands = new Instr[block.predecessors().size()];
            for (int i = 0; i < operands.length; i++) {
                int place = target.predecessors()
                        .indexOf(blocks[block.predecessors().get(i).id()]);
                operands[place] = values[block.phis().get(p).arg(i).id()];
            }
            target.phis().get(p).setArgs(operands);
        }
    }

    private Instr copyOf(Instr instr, Instr[] operands) {
        values[instr.id()] = code.function().newCopy(instr, operands).at(positionOf(instr));
        return values[instr.id()];
    }

    private Position positionOf(Instr instr) {
        Position position = positions.get(instr.position());
        if (position == null) {
            Position own = rebinding.apply(instr.position());
            position = site.line() == 0 ? own : own.inlinedAt(site);
            positions.put(instr.position(), position);
        }
        return position;
    }

    private Instr[] operandsOf(Instr instr) {
        Instr[] operands = new Instr[instr.argCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = values[instr.arg(i).id()];
        }
        return operands;
    }
}
