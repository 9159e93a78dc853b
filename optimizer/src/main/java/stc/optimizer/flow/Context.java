package stc.optimizer.flow;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.optimizer.model.Field;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;

/** One routine, interpreted over types for some of its callers. It learns which edges can be taken, too. */
final class Context extends Activation implements Findings {
    private static final int REACHED = 1 << 2;

    final Contexts family;
    /** How many block values this context is split by, one inside another. */
    final int depth;

    private final Identity.@Nullable BlockValue closure;
    private final Heap heap;
    private final @Nullable Type[] types;
    /** The callees of each call, and the identity that each closure or cell has here. */
    private final @Nullable Object[] sites;
    /** For each block, {@link #REACHED} and a bit for each successor that it goes on to. */
    private final byte[] marks;

    private boolean changed;

    Context(
            Analysis analysis,
            Contexts family,
            int depth,
            ClassSet lastParameter,
            Identity.@Nullable BlockValue closure) {
        super(analysis, analysis.contextQueue, family.routine.parameterCount(), lastParameter);
        this.family = family;
        this.depth = depth;
        this.closure = closure;
        heap = analysis.heap;
        types = new Type[family.template.instrLimit()];
        sites = new Object[types.length];
        marks = new byte[family.template.blockLimit()];
        marks[family.template.entry().id()] = REACHED;
        family.all.add(this);
    }

    private Context(Context original) {
        super(original.analysis, original.analysis.contextQueue, original.parameters.length, ClassSet.ALL);
        family = original.family;
        depth = original.depth;
        closure = original.closure;
        heap = original.heap;
        types = original.types.clone();
        sites = original.sites;
        marks = original.marks.clone();
        for (int i = 0; i < parameters.length; i++) {
            parameters[i].add(Type.of(original.parameter(i)));
        }
    }

    /** A copy that nothing calls, and so stays as it is. */
    Findings snapshot() {
        return new Context(this);
    }

    @Override
    public ClassSet parameter(int index) {
        return parameters[index].type().classes;
    }

    @Override
    public ClassSet classesOf(Instr value) {
        return typeOf(value).classes;
    }

    @Override
    public ClassSet classesIn(Instr value, Block block) {
        return reaches(block)
                ? classesOf(value).intersection(family.refinements.allowedIn(value, block))
                : ClassSet.NONE;
    }

    Type typeOf(Instr instr) {
        Type type = types[instr.id()];
        return type == null ? Type.NONE : type;
    }

    /** The {@link Calls} of a call, or the {@link Identity} that an instruction makes. */
    @Nullable
    Object siteOf(Instr instr) {
        return sites[instr.id()];
    }

    @Override
    public boolean reaches(Block block) {
        return (marks[block.id()] & REACHED) != 0;
    }

    @Override
    public boolean takes(Block block, int successor) {
        return (marks[block.id()] & 1 << successor) != 0;
    }

    @Override
    void evaluate() {
        do {
            changed = false;
            for (Block block : family.template.blocks()) {
                if (reaches(block)) {
                    evaluate(block);
                }
            }
        } while (changed && family.routine.hasLoops());
    }

    private void evaluate(Block block) {
        for (Instr phi : block.phis()) {
            for (int i = 0; i < phi.argCount(); i++) {
                Block from = block.predecessors().get(i);
                if (takes(from, from.successors().indexOf(block))) {
                    record(phi, typeOf(phi.arg(i)).within(family.refinements.allowedOnEdge(phi.arg(i), from, block)));
                }
            }
        }
        for (Instr instr : block.body()) {
            if (instr.kind() != Kind.OOP) {
                perform(instr);
            } else if (record(instr, valueOf(instr)).isEmpty()) {
                return;
            }
        }
        leave(block, block.terminator());
    }

    @SuppressWarnings("ReferenceEquality") // A join that adds nothing is the same object.
    private Type record(Instr instr, Type type) {
        Type before = typeOf(instr);
        Type after = before.join(type);
        changed |= after != before;
        types[instr.id()] = after;
        return after;
    }

    private Type operand(Instr instr, int index) {
        Instr arg = instr.arg(index);
        return typeOf(arg).within(family.refinements.allowedIn(arg, instr.block()));
    }

    private Type[] operands(Instr instr) {
        Type[] operands = new Type[instr.argCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = operand(instr, i);
        }
        return operands;
    }

    private Type valueOf(Instr instr) {
        return switch (instr.op()) {
            case PARAM -> parameters[(int) instr.number()].type();
            case SEND -> send(instr, instr.attribute(Send.class).selector());
            case INVOKE ->
                callsOf(instr).invoke(instr.attribute(Invocation.class).routine(), operands(instr));
            case CALL_BLOCK -> callsOf(instr).callBlock(operands(instr));
            case PRIMITIVE ->
                analysis.primitives.resultOf(instr.attribute(Primitive.class), operands(instr), callsOf(instr));
            case CLOSURE -> newClosure(instr);
            case CAPTURED ->
                Objects.requireNonNull(closure).captured[(int) instr.number()].readBy(this);
            case NEW_CELL -> {
                boxMadeBy(instr).contents.add(operand(instr, 0));
                yield Type.of(boxMadeBy(instr));
            }
            case CELL_GET -> contentsOfCell(instr).readBy(this);
            case LANDED ->
                boxMadeBy(instr.block().predecessors().get(0).terminator())
                        .contents
                        .readBy(this);
            case FIELD_GET, ELEMENT_GET, CLASS_OF -> load(instr, operand(instr, 0).classes);
            case GLOBAL_GET, SLOT_GET ->
                heap.global(instr.attribute(Attribute.class)).readBy(this);
            case NEW, NEW_ARRAY -> allocate(instr);
            case OBJECT -> typeOf(instr).isEmpty() ? heap.reach(instr.attribute(StaticObject.class)) : typeOf(instr);
            default -> typeOf(instr).isEmpty() ? heap.instantiate(instr.classes()) : typeOf(instr);
        };
    }

    private Type send(Instr instr, Selector selector) {
        RuntimeClass user = selector.above();
        if (user == null) {
            return callsOf(instr).send(selector, operands(instr));
        }
        Routine inherited = analysis.routines.find(user, selector);
        return inherited == null ? Type.NONE : callsOf(instr).invoke(inherited, operands(instr));
    }

    private Type load(Instr instr, ClassSet objects) {
        Type type = Type.NONE;
        for (int i = 0; i < objects.size(); i++) {
            int id = objects.get(i);
            type = type.join(
                    switch (instr.op()) {
                        case FIELD_GET -> heap.read(id, instr.attribute(Field.class), this);
                        case ELEMENT_GET -> heap.elements(id).readBy(this);
                        default ->
                            heap.reach(analysis.universe.mirrors().classObject(analysis.universe.classWithId(id)));
                    });
        }
        return type;
    }

    private Type allocate(Instr instr) {
        for (int i = 0; i < instr.argCount(); i++) {
            Variable slot = instr.attribute() instanceof RuntimeClass made
                    ? heap.field(made.id(), made.fields().get(i))
                    : heap.elements(KernelClass.ARRAY.number());
            slot.add(operand(instr, i));
        }
        return heap.instantiate(instr.classes());
    }

    private void perform(Instr instr) {
        switch (instr.op()) {
            case FIELD_SET, ELEMENT_SET -> {
                ClassSet objects = operand(instr, 0).classes;
                Type value = operand(instr, instr.argCount() - 1);
                for (int i = 0; i < objects.size(); i++) {
                    int id = objects.get(i);
                    (instr.attribute() instanceof Field field ? heap.field(id, field) : heap.elements(id)).add(value);
                }
            }
            case CELL_SET, RETURN_TO_HOME -> contentsOfCell(instr).add(operand(instr, 1));
            case GLOBAL_SET, SLOT_SET ->
                heap.global(instr.attribute(Attribute.class)).add(operand(instr, 0));
            case ENTER_CLEANUP -> callsOf(instr).send(analysis.universe.selector("value"), operands(instr));
            default -> {}
        }
    }

    private void leave(Block block, Instr terminator) {
        switch (terminator.op()) {
            case RETURN -> answer(terminator);
            case IS_CLASS -> {
                ClassSet classes = operand(terminator, 0).classes;
                ClassSet tested = terminator.attribute(ClassSet.class);
                take(block, 0, takes(block, 0) || heap.anyHasInstances(classes.intersection(tested), this));
                take(block, 1, takes(block, 1) || heap.anyHasInstances(classes.without(tested), this));
            }
            case TAKES_ARGUMENTS -> {
                for (Identity identity : operand(terminator, 0).identities) {
                    boolean known = identity instanceof Identity.BlockValue;
                    boolean fits = identity instanceof Identity.BlockValue value
                            && value.routine.parameterCount() == terminator.number() + 1;
                    take(block, 0, fits || !known);
                    take(block, 1, !fits);
                }
            }
            case TRY_PRIMITIVE -> {
                Primitive primitive = terminator.attribute(Primitive.class);
                Type[] operands = operands(terminator);
                Type result = analysis.primitives.resultOf(primitive, operands, callsOf(terminator));
                take(block, 0, !record(terminator, result).isEmpty());
                take(block, 1, analysis.primitives.mayFail(primitive, operands, callsOf(terminator)));
            }
            default -> {
                if (terminator.kind() == Kind.OOP) {
                    record(
                            terminator,
                            terminator.is(Op.ENTER_HOME) ? Type.of(boxMadeBy(terminator)) : Type.SMALL_INTEGER);
                }
                for (int i = 0; i < block.successors().size(); i++) {
                    take(block, i, true);
                }
            }
        }
    }

    private void answer(Instr terminator) {
        Instr value = terminator.arg(0);
        if (value.is(Op.PARAM) && value.number() == 0) {
            answerReceiver();
        } else if (family.routine.isUnforeseen() && !analysis.admitsUnforeseen(this)) {
            result.add(Type.NIL);
        } else {
            result.add(operand(terminator, 0));
        }
    }

    private void take(Block block, int successor, boolean possible) {
        if (possible && !takes(block, successor)) {
            marks[block.id()] |= (byte) (1 << successor);
            marks[block.successor(successor).id()] |= REACHED;
            changed = true;
        }
    }

    private Type newClosure(Instr instr) {
        Identity.BlockValue value = (Identity.BlockValue) sites[instr.id()];
        if (value == null) {
            Variable[] captured = new Variable[instr.argCount()];
            for (int i = 0; i < captured.length; i++) {
                captured[i] = analysis.identities.newExactVariable();
            }
            value = analysis.identities.newBlock(instr.attribute(Routine.class), captured, depth + 1);
            sites[instr.id()] = value;
            heap.instantiate(ClassSet.CLOSURE);
        }
        for (int i = 0; i < instr.argCount(); i++) {
            value.captured[i].add(operand(instr, i));
        }
        return Type.of(value);
    }

    private Identity.Box boxMadeBy(Instr instr) {
        Identity.Box box = (Identity.Box) sites[instr.id()];
        if (box == null) {
            box = analysis.identities.newBox();
            sites[instr.id()] = box;
        }
        return box;
    }

    /** A block's context belongs to the one that made it, so a cell there is always one box. */
    private Variable contentsOfCell(Instr instr) {
        return ((Identity.Box) typeOf(instr.arg(0)).identities[0]).contents;
    }

    private Calls callsOf(Instr instr) {
        Calls calls = (Calls) sites[instr.id()];
        if (calls == null) {
            calls = new Calls(this);
            sites[instr.id()] = calls;
        }
        return calls;
    }
}
