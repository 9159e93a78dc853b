package stc.optimizer.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Loops;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Refinements;
import stc.optimizer.graph.Rewriter;
import stc.optimizer.image.Image;
import stc.optimizer.image.Unit;
import stc.optimizer.model.Expectation;
import stc.optimizer.model.Field;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.Shape;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.ThreadSlot;
import stc.optimizer.profile.Counters;

/**
 * Replaces each Smalltalk operation by machine operations. It needs the classes of values, but no pass before it; and
 * what it refers to, whether code or data, becomes part of the program.
 *
 * <pre>
 * v2 = field_get x v1          becomes          v2 = load word v1 + 7
 * </pre>
 */
public final class Lowering {
    /** What the lowering of all functions shares. */
    public record Program(World world, Image image, Linkage linkage, Dispatch dispatch, boolean withBarriers) {}

    private final World world;
    private final Program program;
    private final Goal goal;
    private final Function function;
    private final Layout layout;
    private final Machine code;
    private final Allocation allocation;
    private final Memory memory;
    private final Numbers numbers;
    private final Closures closures;
    private final UnwindFrames frames;
    /** By instruction, the classes that its operands have there, from before lowering obscures the tests. */
    private final ClassSet[][] operandClasses;

    /** For a direct call, the block that each operand is a closure of, where that is known. */
    private final Map<Instr, Map<Integer, Routine>> operandBlocks = new HashMap<>();

    /** That of the block being lowered. */
    private Goal localGoal;

    private boolean inLoop;

    private Lowering(Program program, Function function, Goal goal) {
        this.program = program;
        this.world = program.world;
        this.goal = goal;
        this.localGoal = goal;
        this.function = function;
        layout = world.universe().layout();
        code = new Machine(function, layout, program.image);
        allocation = new Allocation(code);
        memory = new Memory(code, program.withBarriers);
        numbers = new Numbers(code, allocation);
        closures = new Closures(code, allocation);
        frames = new UnwindFrames(code, allocation);
        function.sortBlocks();
        ColdBlocks.mark(function);
        Polls.place(function, layout, goal.isAtLeast(Goal.BALANCE));
        operandClasses = new ClassSet[function.instrLimit()][];
    }

    public static void run(Program program, Function function, Goal goal) {
        new Lowering(program, function, goal).run();
    }

    private void run() {
        Refinements refinements = new Refinements(function);
        Loops loops = new Loops(function, refinements.dominators());
        boolean[] doomed = ColdBlocks.doomed(function);
        List<Block> blocks = List.copyOf(function.blocks());
        for (Block block : blocks) {
            for (Instr instr : block.body()) {
                noteOperands(instr, refinements);
            }
            noteOperands(block.terminator(), refinements);
        }
        for (Block block : blocks) {
            inLoop = loops.depth(block) > 0;
            // A slow path that goes on may be taken all the time, as by a program that computes with Fractions.
            boolean isSlowPath = block.isCold() && !doomed[block.id()] && goal.at(false, inLoop) == Goal.SPEED;
            localGoal = isSlowPath ? Goal.BALANCE : goal.at(block.isCold(), inLoop);
            allocation.setInline(!block.isCold() && localGoal.isAtLeast(Goal.BALANCE));
            Rewriter.rewriteBody(code, block, this::lower);
            if (!code.block().terminator().op().isMachine()) {
                lowerTerminator(code.block());
            }
        }
        function.sortBlocks();
    }

    private void noteOperands(Instr instr, Refinements refinements) {
        switch (instr.op()) {
            case INVOKE, IS_CLASS, CLASS_OF, FIELD_SET, ELEMENT_SET, CELL_SET, GLOBAL_SET -> {
                ClassSet[] classes = new ClassSet[instr.argCount()];
                for (int i = 0; i < classes.length; i++) {
                    classes[i] = refinements.classesIn(instr.arg(i), instr.block());
                }
                operandClasses[instr.id()] = classes;
                noteBlocks(instr);
            }
            case UNBOX -> numbers.findTestBefore(instr, refinements.dominators());
            default -> {}
        }
    }

    private void noteBlocks(Instr instr) {
        boolean isWorthACopy = instr.is(Op.INVOKE)
                && goal.isAtLeast(Goal.SCRIPT)
                && !instr.block().isCold();
        for (int i = 0; isWorthACopy && i < instr.argCount(); i++) {
            Routine block = Closures.blockOf(instr.arg(i));
            if (block != null) {
                operandBlocks.computeIfAbsent(instr, key -> new HashMap<>()).put(i, block);
            }
        }
    }

    private ClassSet classesOf(Instr instr, int operand) {
        return operandClasses[instr.id()][operand].intersection(world.instantiated());
    }

    private @Nullable Instr lower(Instr instr) {
        Instr first = instr.argCount() > 0 ? instr.arg(0) : instr;
        return switch (instr.op()) {
            case OBJECT -> code.pointerTo(instr.attribute(StaticObject.class));
            case SEND -> send(instr.attribute(Send.class), instr.args());
            case INVOKE -> invoke(instr);
            case PRIMITIVE ->
                instr.attribute() instanceof Primitive.Foreign foreign
                        ? new ForeignCalls(code).lower(foreign, instr.args())
                        : code.call(Kind.OOP, instr.attribute(Primitive.class).symbol(), instr.args());
            case MATH ->
                code.call(Kind.DOUBLE, instr.attribute(Attribute.Name.class).text(), instr.args());

            case CLOSURE -> closures.make(instr.attribute(Routine.class), entryOf(instr), instr.args());
            case CAPTURED -> closures.captured(first, (int) instr.number());
            case ARGUMENT_COUNT -> closures.argumentCount(first);
            case CALL_BLOCK -> closures.call(instr.args());
            case NEW_CELL -> allocation.withWords(KernelClass.CELL.number(), first);
            case NEW -> allocation.withFields(instr.attribute(RuntimeClass.class), instr.args());
            case NEW_INDEXED -> allocation.indexed(instr.attribute(RuntimeClass.class), first);
            case NEW_ARRAY ->
                allocation.withWords(
                        KernelClass.ARRAY.number(), Cursor.prepend(code.integer(instr.argCount()), instr.args()));

            case CELL_GET -> memory.field(first, 0);
            case FIELD_GET -> field(first, instr.attribute(Field.class));
            case GLOBAL_GET -> memory.field(bindingOf(instr), valueOfBinding());
            case SLOT_GET ->
                code.threadLoad(Kind.OOP, instr.attribute(ThreadSlot.class).field());
            case LENGTH -> memory.field(first, instr.attribute(Shape.class).fieldCount());
            case ELEMENT_GET -> memory.element(instr.attribute(Shape.class), first, instr.arg(1));
            case CELL_SET, FIELD_SET, GLOBAL_SET, SLOT_SET, ELEMENT_SET -> store(instr);
            case CLASS_OF -> classOf(first, classesOf(instr, 0));

            case TAG -> code.compute(Op.SHL, Kind.OOP, first, layout.integerShift());
            case UNTAG -> code.compute(Op.SAR, Kind.WORD, first, layout.integerShift());
            case CHARACTER ->
                code.compute(
                        Op.ADD,
                        Kind.OOP,
                        code.compute(Op.SHL, Kind.WORD, first, Layout.TAG_BITS),
                        layout.characterTag());
            case CODE_POINT -> code.compute(Op.SHR, Kind.WORD, first, Layout.TAG_BITS);
            case BOX ->
                first.is(Op.CONST_DOUBLE)
                        ? code.pointerTo(world.universe().literals().real(first.number()))
                        : numbers.box(first);
            case UNBOX -> numbers.unbox(instr);
            case BOX_OR_NIL -> numbers.boxOrNil(first);
            case UNBOX_OR_NIL -> numbers.unboxOrNil(instr);
            case AVOID_NIL -> numbers.avoidNil(first);
            case DIV, REM, FLOOR_DIVIDE, FLOOR_MODULO ->
                numbers.divide(instr.op(), first, instr.arg(1), instr.number() == 1);

            case COUNT -> code.call(Kind.VOID, Counters.COUNT, code.word(instr.number()));
            case RARE -> instr;

            case LANDED -> frames.landed(program.dispatch.isForStepping());
            case ENTER_CLEANUP -> frames.enterCleanup(first, stubForValue());
            case RETURN_TO_HOME -> code.call(Kind.VOID, "stc_return_to_home", instr.args());
            case LEAVE_FRAME -> frames.leave();
            default -> null;
        };
    }

    private Instr field(Instr object, Field field) {
        if (!function.isMoved()) {
            program.image.heap().noteReadInExecutable(field);
        }
        return memory.field(object, field);
    }

    private Instr store(Instr instr) {
        int last = instr.argCount() - 1;
        Instr value = instr.arg(last);
        switch (instr.op()) {
            case CELL_SET -> memory.setField(instr.arg(0), 0, value, classesOf(instr, last));
            case FIELD_SET ->
                memory.setField(instr.arg(0), instr.attribute(Field.class), value, classesOf(instr, last));
            case GLOBAL_SET -> memory.setField(bindingOf(instr), valueOfBinding(), value, classesOf(instr, last));
            case SLOT_SET -> code.threadStore(instr.attribute(ThreadSlot.class).field(), value);
            default ->
                memory.setElement(
                        instr.attribute(Shape.class), instr.arg(0), instr.arg(1), value, classesOf(instr, last));
        }
        return instr;
    }

    private Instr bindingOf(Instr global) {
        return code.pointerTo(global.attribute(StaticObject.class));
    }

    private int valueOfBinding() {
        return world.universe().valueOfBinding().index();
    }

    private Instr send(Send send, Instr[] operands) {
        makeFindable(send);
        return program.dispatch.send(code, send.selector(), operands, world.isUnderstoodBySome(send));
    }

    private String stubForValue() {
        Send send = new Send(world.universe().selector("value"), ClassSet.ALL);
        makeFindable(send);
        return program.dispatch.stubFor(send.selector(), 1, world.isUnderstoodBySome(send));
    }

    /** A send that stayed dynamic may reach much of the library, most of it never. */
    private void makeFindable(Send send) {
        program.linkage.makeFindable(send, localGoal == Goal.SPEED ? Goal.BALANCE : localGoal);
    }

    private Instr invoke(Instr instr) {
        Invocation invocation = instr.attribute(Invocation.class);
        if (program.linkage.isElsewhere(invocation.routine())) {
            // A primitive that has failed fails again, and its statements then run.
            Selector selector = world.universe()
                    .selector(Objects.requireNonNull(invocation.routine().method())
                            .selector());
            return code.call(Kind.OOP, program.dispatch.stubFor(selector, instr.argCount(), true), instr.args());
        }
        ClassSet[] classes = operandClasses[instr.id()];
        classes[0] = classes[0].intersection(invocation.receivers());
        Goal wanted = instr.number() == Expectation.SELDOM && localGoal == Goal.SPEED ? Goal.BALANCE : localGoal;
        Call call = new Call(invocation.routine(), classes);
        String forBlocks = program.linkage.forBlocks(call, operandBlocks.getOrDefault(instr, Map.of()));
        return code.call(
                Kind.OOP, forBlocks != null ? forBlocks : program.linkage.direct(call, wanted, inLoop), instr.args());
    }

    /** The function of the block that an instruction names, or null if it never runs. */
    private @Nullable String entryOf(Instr instr) {
        Routine block = instr.attribute(Routine.class);
        return world.canRun(block) ? program.linkage.generic(block, localGoal) : null;
    }

    private Instr classOf(Instr value, ClassSet classes) {
        program.image.keepClassesOf(classes);
        Instr number =
                code.immediatesAmong(classes).isEmpty() ? code.classNumberOfPointer(value) : code.classNumberOf(value);
        if (program.image.unit() != null) {
            return code.value(
                    Op.LOAD,
                    new Access(Access.Width.WORD, layout.wordSize()),
                    code.runtimeTable(Unit.CLASS_OBJECTS),
                    number);
        }
        Instr entry = code.emit(
                Op.ADD,
                Kind.WORD,
                code.address(Image.CLASSES, 0),
                code.compute(Op.MUL, Kind.WORD, number, Image.CLASS_SIZE));
        Instr distance = code.loadRaw(Access.U32, entry);
        int spare = layout.wordBits() - Integer.SIZE;
        if (spare > 0) {
            distance = code.compute(Op.SAR, Kind.WORD, code.compute(Op.SHL, Kind.WORD, distance, spare), spare);
        }
        return code.value(Op.ADD, null, entry, distance);
    }

    private void lowerTerminator(Block block) {
        Instr instr = block.terminator();
        Block first = withoutPhis(block, 0);
        Block second = withoutPhis(block, 1);
        block.removeTerminator();
        code.at(instr.position());
        switch (instr.op()) {
            case IS_CLASS -> {
                ClassSet possible = classesOf(instr, 0);
                ClassSet tested = instr.attribute(ClassSet.class);
                if (!numbers.testAndUnbox(instr, possible, first, second)) {
                    new ClassTests(code)
                            .branch(
                                    instr.arg(0),
                                    possible.intersection(tested),
                                    possible.without(tested),
                                    first,
                                    second);
                }
            }
            case IS_KIND_OF ->
                code.branch(
                        Condition.EQUAL,
                        code.call(Kind.OOP, "stc_is_kind_of", instr.args()),
                        code.bool(true),
                        first,
                        second);
            case TAKES_ARGUMENTS ->
                code.branch(
                        Condition.EQUAL,
                        closures.argumentCount(instr.arg(0)),
                        code.integer(instr.number()),
                        first,
                        second);
            case IS_BLOCK ->
                closures.branchOnEntry(instr.arg(0), Objects.requireNonNull(entryOf(instr)), first, second);
            case TRY_PRIMITIVE ->
                instr.replaceWith(attempt(instr.attribute(Primitive.class), instr.args(), first, second));
            case ENTER_HOME -> instr.replaceWith(frames.enterHome(first, second));
            default -> throw new IllegalStateException("cannot lower " + instr.op());
        }
    }

    /** The successor, or a new block before it, so that any number of branches can go there. */
    private Block withoutPhis(Block block, int index) {
        Block successor = block.successor(index);
        return successor.phis().isEmpty() ? successor : function.splitEdge(block, successor);
    }

    private Instr attempt(Primitive primitive, Instr[] operands, Block success, Block failure) {
        if (primitive != Primitive.Builtin.PERFORM) {
            Instr result = code.call(Kind.OOP, primitive.symbol(), operands);
            code.branch(Condition.EQUAL, result, code.word(layout.failed()), failure, success);
            return result;
        }
        Instr method =
                code.call(Kind.WORD, primitive.symbol(), operands[0], operands[1], code.word(operands.length - 2));
        code.reject(Condition.EQUAL, method, code.word(0), failure);
        operands[1] = operands[0];
        operands[0] = method;
        Instr result = code.value(Op.CALL_INDIRECT, null, operands);
        code.jump(success);
        return result;
    }
}
