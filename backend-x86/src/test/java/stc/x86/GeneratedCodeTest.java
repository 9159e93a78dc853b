package stc.x86;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.ir.Function;
import stc.ir.layout.Layout;
import stc.ir.text.IrPrinter;

/** Runs random functions on the processor, and compares their answers with an interpreter's. */
class GeneratedCodeTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1000);

    @ParameterizedTest
    @EnumSource
    void randomFunctionsComputeWhatTheIrSays(X86Target target, @TempDir Path folder) throws Exception {
        Layout layout = target.description().layout();
        List<Function> functions = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        StringBuilder source = new StringBuilder("#define FUNCTIONS");
        for (int seed = 0; seed < SEEDS; seed++) {
            Function function = RandomFunction.generate("from_seed_" + seed, seed, layout);
            functions.add(function);
            expected.add(Long.toString(Interpreter.run(function, layout)));
            source.append(" X(").append(function.name()).append(')');
        }
        try (InputStream harness = GeneratedCodeTest.class.getResourceAsStream("harness.c")) {
            source.append('\n').append(new String(harness.readAllBytes(), UTF_8));
        }

        List<String> actual = NativeProgram.run(target, functions, source.toString(), folder);

        for (int seed = 0; seed < SEEDS; seed++) {
            Function function = functions.get(seed);
            assertEquals(expected.get(seed), actual.get(seed), () -> describe(function, target));
        }
    }

    private static String describe(Function function, X86Target target) {
        return IrPrinter.print(function) + new Listing(target).print(new CodeGenerator(target).generate(function));
    }
}
