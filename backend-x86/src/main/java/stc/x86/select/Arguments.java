package stc.x86.select;

import org.jspecify.annotations.Nullable;
import stc.ir.Kind;
import stc.x86.X86Target;
import stc.x86.encode.Register;

/** Deals out the places of a C function's arguments, from left to right. */
public final class Arguments {
    /** A register, or if there is none an offset from the first argument on the stack. */
    public record Place(@Nullable Register register, int offset) {}

    private final X86Target target;
    private int words;
    private int doubles;
    private int stackBytes;

    Arguments(X86Target target) {
        this.target = target;
    }

    Place next(Kind kind) {
        boolean inRegister = kind == Kind.DOUBLE ? haveRegistersFor(0, 1) : haveRegistersFor(1, 0);
        return inRegister ? new Place(nextRegister(kind), 0) : new Place(null, nextOnStack(kind));
    }

    boolean haveRegistersFor(int moreWords, int moreDoubles) {
        return words + moreWords <= target.wordArguments().size() && doubles + moreDoubles <= target.doubleArguments();
    }

    Register nextRegister(Kind kind) {
        return kind == Kind.DOUBLE
                ? Register.numbered(Register.XMM0.number() + doubles++)
                : target.wordArguments().get(words++);
    }

    int nextOnStack(Kind kind) {
        int offset = stackBytes;
        stackBytes += kind == Kind.DOUBLE ? Double.BYTES : target.word().bytes();
        return offset;
    }

    int doublesInRegisters() {
        return doubles;
    }

    int stackBytes() {
        return stackBytes;
    }
}
