package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.debug.Rebinding;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Send;

/** Copies a routine's template, keeping what some of the given contexts reach, with the join of their types. */
sealed class Instantiation permits OpenInstantiation {
    private final Call call;
    private final List<Context> contexts;
    private final ClassSet instantiated;
    private final Hints hints;
    private final Function template;
    private final Function copy;
    private final @Nullable Block[] blocks;
    private final @Nullable Instr[] values;
    private final Map<Block, Block> originals = new HashMap<>();
    private final Rebinding rebinding;

    Instantiation(Call call, String name, List<Context> contexts, ClassSet instantiated, Hints hints) {
        this.hints = hints;
        this.call = call;
        this.contexts = contexts;
        this.instantiated = instantiated;
        template = call.routine().template();
        copy = new Function(name, template.parameters(), template.position());
        blocks = new Block[template.blockLimit()];
        values = new Instr[template.instrLimit()];
        rebinding = new Rebinding(original -> values[original.id()], List.of());
    }

    Function build() {
        if (!runs()) {
            endUnreachably(copy.entry());
            return copy;
        }
        blocks[template.entry().id()] = copy.entry();
        for (Block block : template.blocks()) {
            Block target = blocks[block.id()];
            if (target != null) {
                originals.put(target, block);
                copyBlock(block, target);
            }
        }
        for (Block target : copy.blocks()) {
            Block block = originals.get(target);
            for (int i = 0; block != null && i < block.phis().size(); i++) {
                for (Block from : target.predecessors()) {
                    int index = block.predecessors().indexOf(originals.get(from));
                    target.phis().get(i).addArg(valueOf(block.phis().get(i).arg(index)));
                }
            }
        }
        copy.sortBlocks();
        return copy;
    }

    boolean runs() {
        return !contexts.isEmpty();
    }

    private void copyBlock(Block block, Block target) {
        for (Instr phi : block.phis()) {
            target.add(copyOf(phi, new Instr[0]));
        }
        for (Instr instr : block.body()) {
            if (target.add(copyOf(instr, operandsOf(instr))).classes().isEmpty()) {
                endUnreachably(target);
                return;
            }
        }
        Instr terminator = block.terminator();
        List<Block> taken = new ArrayList<>(2);
        for (int i = 0; i < block.successors().size(); i++) {
            if (isTaken(block, i)) {
                taken.add(block.successor(i));
            }
        }
        boolean isTest = terminator.kind() == Kind.VOID && block.successors().size() == 2;
        if (isTest && taken.size() == 1) {
            target.terminate(copy.newJump().at(rebinding.apply(terminator.position())), blockFor(taken.get(0)));
            return;
        }
        Block[] successors = new Block[block.successors().size()];
        for (int i = 0; i < successors.length; i++) {
            successors[i] =
                    taken.contains(block.successor(i)) ? blockFor(block.successor(i)) : endUnreachably(copy.newBlock());
        }
        target.terminate(copyOf(terminator, operandsOf(terminator)), successors);
    }

    private Instr copyOf(Instr instr, Instr[] operands) {
        Instr twin = copy.newCopy(instr, operands).at(rebinding.apply(instr.position()));
        values[instr.id()] = twin;
        annotate(instr, twin);
        hints.annotate(instr, twin);
        return twin;
    }

    /** Says of the copy what is known of its original. */
    void annotate(Instr instr, Instr twin) {
        if (instr.kind() == Kind.OOP) {
            twin.typed(classesOf(instr));
        }
        if (instr.attribute() instanceof Send send) {
            twin.with(send.to(receiversOf(instr)));
        } else if (instr.attribute() instanceof Invocation invocation) {
            twin.with(invocation.on(receiversOf(instr)));
        }
    }

    private ClassSet classesOf(Instr instr) {
        ClassSet classes = ClassSet.NONE;
        for (Context context : contexts) {
            classes = classes.union(context.classesOf(instr));
        }
        if (instr.is(Op.PARAM)) {
            classes = classes.intersection(call.parameter((int) instr.number()));
        }
        return classes.isFinite() && !classes.equals(ClassSet.CELL) ? classes.intersection(instantiated) : classes;
    }

    private ClassSet receiversOf(Instr send) {
        Instr receiver = send.arg(0);
        ClassSet classes = ClassSet.NONE;
        for (Context context : contexts) {
            classes = classes.union(context.classesIn(receiver, send.block()));
        }
        return classes.intersection(valueOf(receiver).classes());
    }

    boolean isTaken(Block block, int successor) {
        for (Context context : contexts) {
            if (context.takes(block, successor)) {
                return true;
            }
        }
        return false;
    }

    private Instr[] operandsOf(Instr instr) {
        Instr[] operands = new Instr[instr.argCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = valueOf(instr.arg(i));
        }
        return operands;
    }

    private Instr valueOf(Instr original) {
        return Objects.requireNonNull(values[original.id()]);
    }

    private Block blockFor(Block original) {
        Block block = blocks[original.id()];
        if (block == null) {
            block = copy.newBlock();
            blocks[original.id()] = block;
        }
        return block;
    }

    private Block endUnreachably(Block block) {
        block.terminate(copy.newInstr(Op.UNREACHABLE, Kind.VOID));
        return block;
    }
}
