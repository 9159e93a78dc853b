package stc.optimizer.graph;

import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.Layout;
import stc.optimizer.model.Constant;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Shape;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** Appends instructions to a function, at a current block and source position. */
public class Cursor {
    private final Function function;
    private final Layout layout;
    private Block block;
    private Position position;

    public Cursor(Function function, Layout layout) {
        this.function = function;
        this.layout = layout;
        this.block = function.entry();
        this.position = function.position();
    }

    public Function function() {
        return function;
    }

    public Layout layout() {
        return layout;
    }

    public Block block() {
        return block;
    }

    public Cursor in(Block target) {
        block = target;
        return this;
    }

    public Position position() {
        return position;
    }

    public Cursor at(Position value) {
        position = value;
        return this;
    }

    /** It is cold if the current one is. */
    public Block newBlock() {
        Block fresh = function.newBlock();
        fresh.setCold(block.isCold());
        return fresh;
    }

    public Instr emit(Op op, Kind kind, Instr... args) {
        return block.add(function.newInstr(op, kind, args).at(position));
    }

    public Instr value(Op op, @Nullable Attribute attribute, Instr... args) {
        return emit(op, Kind.OOP, args).with(attribute);
    }

    public Instr effect(Op op, @Nullable Attribute attribute, Instr... args) {
        return emit(op, Kind.VOID, args).with(attribute);
    }

    /** Word arithmetic with a constant second operand. */
    public Instr compute(Op op, Kind kind, Instr operand, long constant) {
        return emit(op, kind, operand, word(constant));
    }

    public Instr parameter(int index) {
        return emit(Op.PARAM, function.parameters().get(index)).withNumber(index);
    }

    public Instr[] parameters() {
        Instr[] parameters = new Instr[function.parameters().size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = parameter(i);
        }
        return parameters;
    }

    public Instr word(long value) {
        return emit(Op.CONST, Kind.WORD).withNumber(layout.wrap(value));
    }

    /** A Smalltalk value that is not a pointer, given by its bits. */
    public Instr immediate(long bits) {
        return emit(Op.CONST, Kind.OOP).withNumber(bits).typed(ClassSet.of(layout.classOfImmediate(bits)));
    }

    public Instr integer(long value) {
        return immediate(layout.smallInteger(value));
    }

    public Instr nil() {
        return immediate(layout.nil());
    }

    public Instr bool(boolean value) {
        return immediate(layout.bool(value));
    }

    public Instr rawDouble(double value) {
        return emit(Op.CONST_DOUBLE, Kind.DOUBLE).withNumber(Double.doubleToRawLongBits(value));
    }

    public Instr constant(Constant constant) {
        if (constant instanceof StaticObject object) {
            return value(Op.OBJECT, object).typed(object.runtimeClass().asSet());
        }
        return constant instanceof Constant.Immediate immediate ? immediate(immediate.bits()) : nil();
    }

    public Instr tag(Instr word) {
        return value(Op.TAG, null, word).typed(ClassSet.SMALL_INTEGER);
    }

    public Instr untag(Instr integer) {
        return emit(Op.UNTAG, Kind.WORD, integer);
    }

    public Instr box(Instr rawDouble) {
        return value(Op.BOX, null, rawDouble).typed(ClassSet.FLOAT);
    }

    public Instr unbox(Instr boxed) {
        return emit(Op.UNBOX, Kind.DOUBLE, boxed);
    }

    public Instr length(Shape shape, Instr object) {
        return value(Op.LENGTH, shape, object).typed(ClassSet.SMALL_INTEGER);
    }

    /** A new Message, for {@code doesNotUnderstand:}. */
    public Instr message(Universe universe, Instr selector, Instr[] arguments) {
        RuntimeClass messageClass = universe.libraryClass("Message");
        Instr[] fields = new Instr[messageClass.fields().size()];
        Arrays.fill(fields, nil());
        fields[messageClass.field("selector").index()] = selector;
        fields[messageClass.field("arguments").index()] =
                value(Op.NEW_ARRAY, null, arguments).typed(ClassSet.ARRAY);
        return value(Op.NEW, messageClass, fields).typed(messageClass.asSet());
    }

    public static Instr[] prepend(Instr first, Instr[] rest) {
        Instr[] all = new Instr[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    public Instr get(int variable, Kind kind) {
        return emit(Op.VARIABLE_GET, kind).withNumber(variable);
    }

    public void set(int variable, Instr value) {
        emit(Op.VARIABLE_SET, Kind.VOID, value).withNumber(variable);
    }

    public Instr end(Op op, Kind kind, Instr[] args, Block... targets) {
        return block.terminate(function.newInstr(op, kind, args).at(position), targets);
    }

    public void jump(Block target) {
        end(Op.JUMP, Kind.VOID, new Instr[0], target);
    }

    public void answer(Instr value) {
        end(Op.RETURN, Kind.VOID, new Instr[] {value});
    }

    public void unreachable() {
        end(Op.UNREACHABLE, Kind.VOID, new Instr[0]);
    }

    public Instr branch(Condition condition, Instr a, Instr b, Block ifTrue, Block ifFalse) {
        return end(Op.BRANCH, Kind.VOID, new Instr[] {a, b}, ifTrue, ifFalse).with(condition);
    }

    public Instr branchOnClass(Instr value, ClassSet classes, Block ifMember, Block otherwise) {
        return end(Op.IS_CLASS, Kind.VOID, new Instr[] {value}, ifMember, otherwise)
                .with(classes);
    }

    /** A comparison with nil, true or false becomes a class test, which says more about the other value. */
    public void branchOnIdentity(Instr a, Instr b, Block ifSame, Block otherwise) {
        if (isSoleInstance(b)) {
            branchOnClass(a, b.classes(), ifSame, otherwise);
        } else {
            branch(Condition.EQUAL, a, b, ifSame, otherwise);
        }
    }

    /** Whether the value is certainly nil, certainly true or certainly false. */
    public static boolean isSoleInstance(Instr value) {
        ClassSet classes = value.classes();
        return classes.isSingle() && (classes.isWithin(ClassSet.BOOLEAN) || classes.isWithin(ClassSet.NIL));
    }

    /** Answers true or false, as the test that {@code branch} writes goes to its first block or its second. */
    public void answerWhether(BiConsumer<Block, Block> branch) {
        Block yes = newBlock();
        Block no = newBlock();
        branch.accept(yes, no);
        in(yes).answer(bool(true));
        in(no).answer(bool(false));
    }

    /** Ends the block with an operation that rarely takes the way to {@code failure}, and goes on in a new one. */
    public Instr attempt(Op op, Kind kind, Block failure, Instr... args) {
        Block next = newBlock();
        Instr instr = end(op, kind, args, next, failure).expecting(Likelihood.FIRST);
        block = next;
        return instr;
    }

    public void require(Condition condition, Instr a, Instr b, Block failure) {
        attempt(Op.BRANCH, Kind.VOID, failure, a, b).with(condition);
    }

    public void requireClass(Instr value, ClassSet classes, Block failure) {
        attempt(Op.IS_CLASS, Kind.VOID, failure, value).with(classes);
    }

    /** Leaves for {@code failure} if the variable is no longer nil. */
    public void requireSilence(StaticObject alarm, Block failure) {
        requireClass(value(Op.GLOBAL_GET, alarm), ClassSet.NIL, failure);
    }

    /** The opposite of {@link #require}: leaves for {@code failure} if the condition holds. */
    public void reject(Condition condition, Instr a, Instr b, Block failure) {
        Block next = newBlock();
        branch(condition, a, b, failure, next).expecting(Likelihood.SECOND);
        block = next;
    }
}
