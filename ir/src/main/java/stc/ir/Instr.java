package stc.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An instruction, which is also the value that it defines.
 *
 * <p>There are no use lists. {@link #replaceWith} leaves a forwarding pointer that {@link #arg} follows, so replacing a
 * value takes constant time.
 */
public final class Instr {
    private final int id;
    private final Kind kind;
    private Op op;
    private Instr[] args;
    private long number;
    private @Nullable Attribute attribute;
    private Position position = Position.NONE;
    private Likelihood likelihood = Likelihood.EVEN;
    private ClassSet classes = ClassSet.ALL;
    private @Nullable Block block;
    private @Nullable Instr replacement;

    Instr(int id, Op op, Kind kind, Instr[] args) {
        this.id = id;
        this.op = op;
        this.kind = kind;
        this.args = args;
    }

    /** Unique in its function and below {@link Function#instrLimit()}, so that side tables can be arrays. */
    public int id() {
        return id;
    }

    public Op op() {
        return op;
    }

    public boolean is(Op other) {
        return op == other;
    }

    public Kind kind() {
        return kind;
    }

    public int argCount() {
        return args.length;
    }

    public Instr arg(int index) {
        Instr arg = args[index];
        if (arg.replacement != null) {
            arg = arg.current();
            args[index] = arg;
        }
        return arg;
    }

    /** A copy of the operands. */
    public Instr[] args() {
        Instr[] copy = new Instr[args.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = arg(i);
        }
        return copy;
    }

    public void setArg(int index, Instr value) {
        args[index] = value;
    }

    public void setArgs(Instr... values) {
        args = values;
    }

    public void addArg(Instr value) {
        args = Arrays.copyOf(args, args.length + 1);
        args[args.length - 1] = value;
    }

    void removeArg(int index) {
        System.arraycopy(args, index + 1, args, index, args.length - index - 1);
        args = Arrays.copyOf(args, args.length - 1);
    }

    public long number() {
        return number;
    }

    public Instr withNumber(long value) {
        number = value;
        return this;
    }

    public @Nullable Attribute attribute() {
        return attribute;
    }

    /** The attribute of an operation that always has one of this type. */
    public <T extends Attribute> T attribute(Class<T> type) {
        return type.cast(Objects.requireNonNull(attribute));
    }

    public Instr with(@Nullable Attribute value) {
        attribute = value;
        return this;
    }

    public Position position() {
        return position;
    }

    public Instr at(Position value) {
        position = value;
        return this;
    }

    public Likelihood likelihood() {
        return likelihood;
    }

    public Instr expecting(Likelihood value) {
        likelihood = value;
        return this;
    }

    /** The classes that a Smalltalk value may have. If there are none, the instruction never completes. */
    public ClassSet classes() {
        return classes;
    }

    public Instr typed(ClassSet value) {
        classes = value;
        return this;
    }

    public Block block() {
        return Objects.requireNonNull(block);
    }

    /** Records where the instruction now is. Putting it in the block's list is the caller's part. */
    public void moveTo(Block value) {
        block = value;
    }

    /** Turns this into another operation with the same result, keeping its uses, number and attribute. */
    public Instr become(Op newOp, Instr... newArgs) {
        op = newOp;
        args = newArgs;
        return this;
    }

    /** Makes every use of this instruction a use of {@code value}. Taking it out of its block is the caller's part. */
    public void replaceWith(Instr value) {
        replacement = value.current();
    }

    public boolean isReplaced() {
        return replacement != null;
    }

    /** This instruction, or the one that has replaced it. */
    public Instr current() {
        Instr value = this;
        while (value.replacement != null) {
            value = value.replacement;
        }
        // Shortening the chain keeps this quick, however often a value is replaced.
        for (Instr link = this, next = replacement; next != null; link = next, next = link.replacement) {
            link.replacement = value;
        }
        return value;
    }

    public boolean uses(Instr value) {
        return List.of(args()).contains(value);
    }

    /** The id, so that hashed collections of instructions iterate alike in every run. */
    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return "v" + id;
    }
}
