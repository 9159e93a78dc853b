package stc.x86.select;

import org.jspecify.annotations.Nullable;
import stc.ir.Kind;
import stc.x86.X86Target;
import stc.x86.encode.Register;

/** Deals out the places of a C function's arguments, from left to right. */
final class Arguments {
    /** A register, or if there is none an offset from the first argument on the stack. */
    record Place(@Nullable Register register, int offset) {}

    private final X86Target target;
    private int words;
    private int doubles;
    private int stackBytes;

    Arguments(X86Target target) {
        this.target = target;
    }

    Place next(Kind kind) {
        if (kind == Kind.DOUBLE && doubles < target.doubleArguments()) {
            return new Place(Register.numbered(Register.XMM0.number() + doubles++), 0);
        }
        if (kind != Kind.DOUBLE && words < target.wordArguments().size()) {
            return new Place(target.wordArguments().get(words++), 0);
        }
        Place place = new Place(null, stackBytes);
        stackBytes += kind == Kind.DOUBLE ? Double.BYTES : target.word().bytes();
        return place;
    }

    int stackBytes() {
        return stackBytes;
    }
}
