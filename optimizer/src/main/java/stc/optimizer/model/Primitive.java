package stc.optimizer.model;

import java.util.List;
import java.util.Locale;
import stc.frontend.foreign.CType;
import stc.ir.Attribute;
import stc.ir.ClassSet;

/** An operation that the runtime carries out, unless the optimiser learns enough to replace it. */
public sealed interface Primitive extends Attribute {
    /** The C function. */
    String symbol();

    /** Those whose meaning the compiler knows. */
    enum Builtin implements Primitive {
        BASIC_NEW,
        BASIC_NEW_INDEXED,
        SHALLOW_COPY,
        FIELD_AT,
        FIELD_AT_PUT,
        COPY_ELEMENTS,
        /** These three are for classes that the compiler has not seen. */
        BASIC_SIZE,
        BASIC_AT,
        BASIC_AT_PUT,
        RESPONDS_TO,
        /** {@code receiver, selector, arguments...}. */
        PERFORM;

        @Override
        public String symbol() {
            return this == PERFORM ? "stc_lookup_to_perform" : "stc_" + text();
        }

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Any C function: {@code [address for an aggregate result,] [its own address,] arguments...}. Floating-point
     * arguments and results are doubles, and all others Integers.
     */
    record Foreign(String symbol, boolean isLinked, List<CType> parameters, CType result, ClassSet answers)
            implements Primitive {
        @Override
        public String text() {
            return "C " + symbol;
        }
    }

    /** One that the library declares, with the classes that it may answer. */
    record Declared(String text, ClassSet answers, boolean answersReceiver) implements Primitive {
        @Override
        public String symbol() {
            return "stc_" + text;
        }
    }
}
