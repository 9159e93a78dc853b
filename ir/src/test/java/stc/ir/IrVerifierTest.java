package stc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.ir.text.IrParser;
import stc.ir.text.IrPrinter;

/** Functions are written on one line, with slashes for line ends, and start with the word v0 and the double v1. */
class IrVerifierTest {
    private static final String DIAMOND = "branch \"less\" v0, v0 -> b1, b2 / b1: / v2:word = add v0, v0 / jump -> b2"
            + " / b2: / v3:word = phi v0, v2 / return v3";

    @ParameterizedTest
    @ValueSource(
            strings = {
                DIAMOND,
                "v2:oop = add_checked v0, v0 -> b1, b2 / b2: / jump -> b1 / b1: / v3:oop = phi v2, v0 / return v3",
                "v2:oop = add_checked v0, v0 -> b1, b2 / b1: / branch \"less\" v2, v0 -> b1, b2 / b2: / return",
                "poll / v2:word = address v0 / call \"f\" v2 / poll / return",
                "return v1 / b1: / v2:word = add v2, v2 / jump -> b1"
            })
    void acceptsAndLeavesAlone(String body) {
        Function function = parse(body);
        String before = IrPrinter.print(function);
        IrVerifier.verifyLowered(function);
        assertEquals(before, IrPrinter.print(function));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            has no terminator              | poll
            wrong number of successors     | jump
            one successor twice            | branch "less" v0, v0 -> b1, b1 / b1: / return
            is the entry                   | jump -> b0
            is no parameter                | v2:oop = param #2 / return
            outside the entry block        | jump -> b1 / b1: / v2:oop = param #0 / return
            one operand for each edge      | jump -> b1 / b1: / v2:oop = phi v0, v0 / return
            kinds of operands              | jump -> b1 / b1: / v2:oop = phi v1 / return
            kinds of operands              | v2:word = add v0 / return
            kinds of operands              | v2:word = add v0, v1 / return
            kinds of operands              | store "word" v1, v0 / return
            kinds of operands              | branch "float_less" v0, v0 -> b1, b2 / b1: / return / b2: / return
            kind of result                 | v2:word = fadd v1, v1 / return
            wrong attribute                | v2:word = load v0 / return
            does not dominate              | v2:word = add v3, v0 / v3:word = const #1 / return
            does not dominate              | v2:word = add v2, v0 / return
            does not dominate              | v2:oop = add_checked v0, v0 -> b1, b2 / b1: / return / b2: / return v2
            does not dominate              | v2:oop = add_checked v0, v0 -> b1, b2 / b2: / jump -> b1 / b1: / return v2
            does not dominate              | v2:oop = mul_checked v0, v0 -> b1, b2 / b1: / return / b2: / v3:oop = phi v2 / return
            does not dominate              | return v2 / b1: / v2:word = const #1 / return
            live across a poll             | v2:word = address v0 / poll / return v2
            live across a poll             | v2:word = address v0 / jump -> b1 / b1: / store "u8" v0, v2 / poll / jump -> b1
            not a machine operation        | v2:oop = class_of v0 / return
            """)
    void rejectsText(String fault, String body) {
        assertRejected(fault, parse(body));
    }

    @Test
    void rejectsAValueFromOneArmOfABranch() {
        assertRejected("does not dominate", parse(DIAMOND.replace("return v3", "return v2")));
        assertRejected("does not dominate", parse(DIAMOND.replace("phi v0, v2", "phi v2, v0")));
    }

    @Test
    void rejectsWhatAPassLeftHalfDone() {
        assertRejectedAfter("not in the function", arm -> arm.body().clear());
        assertRejectedAfter("listed twice", arm -> arm.add(arm.body().get(0)));
        assertRejectedAfter(
                "has been replaced",
                arm -> arm.body().get(0).replaceWith(arm.body().get(0).arg(0)));
        assertRejectedAfter("names another block", arm -> arm.body().get(0).moveTo(arm.successor(0)));
        assertRejectedAfter("is among the phis", arm -> arm.phis().addAll(arm.takeBody()));
        assertRejectedAfter("is in a block's body", arm -> arm.body().get(0).become(Op.PHI));
        assertRejectedAfter(
                "successor's predecessors", arm -> arm.predecessors().clear());
        assertRejectedAfter("does not lead to it", arm -> arm.predecessors().add(arm));
    }

    private static void assertRejectedAfter(String fault, Consumer<Block> damage) {
        Function function = parse(DIAMOND);
        damage.accept(function.blocks().get(1));
        assertRejected(fault, function);
    }

    private static void assertRejected(String fault, Function function) {
        String message =
                String.valueOf(assertThrows(IrVerifier.Violation.class, () -> IrVerifier.verifyLowered(function))
                        .getMessage());
        assertTrue(message.contains(fault), message);
    }

    private static Function parse(String body) {
        String start = "function \"f\" (oop, double) / b0: / v0:oop = param #0 / v1:double = param #1 / ";
        return IrParser.parse((start + body).replace('/', '\n'));
    }
}
