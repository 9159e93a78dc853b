package stc.x86;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;

/**
 * C calls a generated function, which passes its arguments on to a C function that prints them. It reverses them on
 * the way, so that a mistake on one side cannot cancel the same mistake on the other.
 */
class CallingConventionTest {
    private static final int MAX_ARGUMENTS = 16;

    private enum Route {
        DIRECT,
        INDIRECT,
        /** Through a function that makes a tail call. */
        STUB
    }

    private final List<Function> functions = new ArrayList<>();
    private final StringBuilder declarations = new StringBuilder("#include <stdio.h>\n");
    private final StringBuilder calls = new StringBuilder();
    private final List<String> expected = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void callsAgreeWithTheCCompilersInBothDirections(X86Target target, @TempDir Path folder) throws Exception {
        Random random = new Random(1);
        for (int count = 0; count <= MAX_ARGUMENTS; count++) {
            for (int doubleQuarters = 0; doubleQuarters <= 4; doubleQuarters++) {
                List<Kind> kinds = new ArrayList<>();
                while (kinds.size() < count) {
                    kinds.add(random.nextInt(4) < doubleQuarters ? Kind.DOUBLE : Kind.WORD);
                }
                for (Route route : Route.values()) {
                    addCase(kinds, random.nextBoolean() ? Kind.DOUBLE : Kind.WORD, route);
                }
            }
        }
        String source = declarations + "int main(void) {\n" + calls + "}\n";

        assertEquals(expected, NativeProgram.run(target, functions, source, folder));
    }

    private void addCase(List<Kind> kinds, Kind result, Route route) {
        int number = expected.size();
        List<Kind> reversed = new ArrayList<>(kinds);
        Collections.reverse(reversed);
        StringJoiner arguments = new StringJoiner(", ");
        StringBuilder prints = new StringBuilder();
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < kinds.size(); i++) {
            arguments.add(literal(kinds.get(i), i + 1));
            prints.append("printf(\"%.10g \", (double)a").append(i).append("); ");
            line.append(literal(reversed.get(i), kinds.size() - i)).append(' ');
        }
        declarations.append("%s { %s return %s; }\n%s;\n"
                .formatted(
                        signature("printer" + number, reversed, result),
                        prints,
                        literal(result, number + 1),
                        signature("relay" + number, kinds, result)));
        calls.append("printf(\"%%.10g\\n\", (double)relay%d(%s));\n".formatted(number, arguments));
        expected.add(line + literal(result, number + 1));

        String callee = route == Route.STUB ? stub(reversed, "printer" + number) : "printer" + number;
        relay("relay" + number, kinds, result, callee, route == Route.INDIRECT);
    }

    private static String literal(Kind kind, int number) {
        return kind == Kind.DOUBLE ? number + ".25" : "-" + number;
    }

    private static String signature(String name, List<Kind> kinds, Kind result) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
        for (int i = 0; i < kinds.size(); i++) {
            parameters.add(cType(kinds.get(i)) + " a" + i);
        }
        return cType(result) + " " + name + parameters;
    }

    private static String cType(Kind kind) {
        return kind == Kind.DOUBLE ? "double" : "long";
    }

    private void relay(String name, List<Kind> kinds, Kind result, String callee, boolean indirect) {
        Function function = newFunction(name, kinds);
        Block block = function.entry();
        List<Instr> operands = new ArrayList<>(block.body());
        if (indirect) {
            operands.add(addressOf(callee, function));
        }
        Collections.reverse(operands);
        Instr call = function.newInstr(indirect ? Op.CALL_INDIRECT : Op.CALL, result, operands.toArray(Instr[]::new));
        block.add(indirect ? call : call.with(Callee.plain(callee)));
        block.terminate(function.newInstr(Op.RETURN, Kind.VOID, call));
    }

    /** Its own call makes it save its parameters, and then put them back. */
    private String stub(List<Kind> kinds, String callee) {
        Function function = newFunction(callee + "_stub", kinds);
        List<Instr> operands = new ArrayList<>(function.entry().body());
        declarations.append("void *%s_lookup(void) { return %<s; }\n".formatted(callee));
        Instr lookup = function.newInstr(Op.CALL, Kind.WORD).with(Callee.plain(callee + "_lookup"));
        operands.add(0, function.entry().add(lookup));
        function.entry().terminate(function.newInstr(Op.TAIL_CALL, Kind.VOID, operands.toArray(Instr[]::new)));
        return function.name();
    }

    private Function newFunction(String name, List<Kind> kinds) {
        Function function = new Function(name, kinds, Position.NONE);
        for (int i = 0; i < kinds.size(); i++) {
            function.entry().add(function.newInstr(Op.PARAM, kinds.get(i)).withNumber(i));
        }
        functions.add(function);
        return function;
    }

    /** Computed, so that the call cannot become a direct one. */
    private static Instr addressOf(String symbol, Function function) {
        Block block = function.entry();
        Instr address =
                block.add(function.newInstr(Op.SYMBOL_ADDRESS, Kind.WORD).with(new Attribute.Name(symbol)));
        return block.add(function.newInstr(Op.OR, Kind.WORD, address, address));
    }
}
