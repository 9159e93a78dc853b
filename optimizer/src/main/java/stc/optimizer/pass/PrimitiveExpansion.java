package stc.optimizer.pass;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.Openness;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Format;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Join;
import stc.optimizer.graph.Rewriter;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;
import stc.traits.Answer;

/**
 * Replaces a call of the runtime by what it would do, where the classes of the operands say what that is.
 *
 * <pre>
 * v2 = try_primitive basic_new v1:{Point class}          becomes          v2 = new Point nil, nil
 * </pre>
 */
final class PrimitiveExpansion {
    private final World world;
    private final Universe universe;
    private final Function function;
    private final Cursor code;

    private PrimitiveExpansion(World world, Function function) {
        this.world = world;
        this.universe = world.universe();
        this.function = function;
        this.code = new Cursor(function, universe.layout());
    }

    static boolean run(World world, Function function) {
        PrimitiveExpansion pass = new PrimitiveExpansion(world, function);
        boolean changed = false;
        for (Block block : List.copyOf(function.blocks())) {
            changed |= block.terminator().is(Op.TRY_PRIMITIVE) && pass.expandAttempt(block);
            for (Instr instr : block.body()) {
                if (instr.attribute() instanceof Primitive.Builtin) {
                    changed |= Rewriter.rewriteBody(pass.code, block, pass::expand);
                    break;
                }
            }
        }
        if (changed) {
            function.sortBlocks();
        }
        return changed;
    }

    private @Nullable Instr expand(Instr instr) {
        if (instr.attribute() == Primitive.Builtin.SHALLOW_COPY) {
            RuntimeClass copied = onlyClassOf(instr.arg(0));
            return copied != null && copied.isInstantiable() && copied.format() == Format.FIXED
                    ? copy(copied, instr.arg(0))
                    : null;
        }
        Selector selector = instr.attribute() == Primitive.Builtin.RESPONDS_TO ? selectorIn(instr.arg(1)) : null;
        if (selector == null) {
            return null;
        }
        Block yes = code.newBlock();
        Block no = code.newBlock();
        Join join = new Join(code, Kind.OOP);
        code.branchOnClass(instr.arg(0), thoseUnderstanding(selector, instr.arg(0)), yes, no);
        join.arrive(code.in(yes).bool(true));
        return join.finishWith(code.in(no).bool(false));
    }

    private boolean expandAttempt(Block block) {
        Instr attempt = block.terminator();
        RuntimeClass metaclass = onlyClassOf(attempt.arg(0));
        RuntimeClass made = metaclass == null ? null : universe.madeBy(metaclass);
        Format format = made == null ? null : made.format();
        Selector selector = attempt.attribute() == Primitive.Builtin.PERFORM ? selectorIn(attempt.arg(1)) : null;
        if (attempt.attribute() == Primitive.Builtin.BASIC_NEW && made != null && format == Format.FIXED) {
            replace(attempt, failure -> blank(made));
        } else if (attempt.attribute() == Primitive.Builtin.BASIC_NEW_INDEXED
                && made != null
                && made.format().isIndexed()) {
            replace(attempt, failure -> indexed(made, attempt.arg(1), failure));
        } else if (selector != null && selector.arity() == attempt.argCount() - 2) {
            replace(attempt, failure -> send(selector, attempt, failure));
        } else {
            return false;
        }
        return true;
    }

    private void replace(Instr attempt, java.util.function.Function<Block, Instr> expansion) {
        Block block = attempt.block();
        Block success = function.splitEdge(block, block.successor(0));
        Block failure = function.splitEdge(block, block.successor(1));
        block.removeTerminator();
        code.in(block).at(attempt.position());
        attempt.replaceWith(expansion.apply(failure));
        code.jump(success);
    }

    private Instr blank(RuntimeClass made) {
        Instr[] fields = new Instr[made.fields().size()];
        Arrays.fill(fields, code.nil());
        return code.value(Op.NEW, made, fields).typed(made.asSet());
    }

    private Instr copy(RuntimeClass copied, Instr original) {
        Instr[] fields = new Instr[copied.fields().size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = code.value(Op.FIELD_GET, copied.fields().get(i), original);
        }
        return code.value(Op.NEW, copied, fields).typed(copied.asSet());
    }

    private Instr indexed(RuntimeClass made, Instr length, Block failure) {
        code.requireClass(length, ClassSet.SMALL_INTEGER, failure);
        code.require(Condition.LESS_EQUAL, code.integer(0), length, failure);
        return code.value(Op.NEW_INDEXED, made, length).typed(made.asSet());
    }

    private Instr send(Selector selector, Instr perform, Block failure) {
        ClassSet receivers = thoseUnderstanding(selector, perform.arg(0));
        Instr[] operands = Arrays.copyOfRange(perform.args(), 1, perform.argCount());
        operands[0] = perform.arg(0);
        code.requireClass(operands[0], receivers, failure);
        return code.value(Op.SEND, new Send(selector, receivers), operands).typed(perform.classes());
    }

    private ClassSet thoseUnderstanding(Selector selector, Instr receiver) {
        ClassSet candidates = receiver.classes().intersection(world.instantiated());
        BitSet understanding = new BitSet();
        for (int i = 0; i < candidates.size(); i++) {
            RuntimeClass candidate = universe.classWithId(candidates.get(i));
            Answer answer = universe.lookup().find(candidate.definition(), candidate.side(), selector.name());
            understanding.set(candidate.id(), !(answer instanceof Answer.Missing));
        }
        return ClassSet.of(understanding);
    }

    /** Null too where a library could change who understands it. */
    private @Nullable Selector selectorIn(Instr value) {
        return universe.openness() == Openness.SEALED
                        && value.is(Op.OBJECT)
                        && value.attribute() instanceof StaticObject object
                        && object.isSymbol()
                ? universe.selector(object.text())
                : null;
    }

    private @Nullable RuntimeClass onlyClassOf(Instr value) {
        RuntimeClass only = value.classes().isSingle()
                ? universe.classWithId(value.classes().get(0))
                : null;
        return only == null || only.isFloating() ? null : only;
    }
}
