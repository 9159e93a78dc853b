package stc.conformance.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import stc.conformance.Commands;
import stc.frontend.Dialect;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;

/**
 * Whatever a primitive or a reflective method is given, it answers or signals an Error, and alike at both levels. The
 * methods are found in the library's sources, and {@code misuse.st} tries each in a process of its own.
 */
class MisuseTest {
    private static final Set<String> REFLECTIVE_PROTOCOLS = Set.of("performing", "class membership");

    /** For some selectors, what misuse.st does to the first argument, so that a right one neither crashes nor hangs. */
    private static final Map<String, String> PRECAUTIONS = Map.of(
            "loadIntegerAt:size:signed:", "mapped:",
            "storeIntegerAt:size:value:", "mapped:",
            "loadFloatAt:size:", "mapped:",
            "storeFloatAt:size:value:", "mapped:",
            "loadStringAt:", "mapped:",
            "basicExit:", "exceptStatus:",
            "waitIn:milliseconds:", "signalled:");

    private static final String RUN_EACH = """
            export STC_HEAP_MAX=32m STC_STACK_SIZE=256k
            for ((method = 1; method <= $1; method++)); do
                MISUSE="$method $2 $3" timeout 60 ../misuse &>/dev/null
                echo $?
            done
            """;

    /** The first call from C runs the program's statements. They exit, unless a primitive abandons that call. */
    private static final String HOST = """
            #include "misuse.h"
            #include "stc.h"
            int main(void) {
                stc_collect(misuse_state());
                return strstr(stc_last_error(misuse_state()), "was unwound") ? 10 : 1;
            }
            """;

    /** Each has some primitives that the others lack, or has them in another form. */
    enum Product {
        SEALED,
        EMBEDDED,
        WITH_UMBILICAL
    }

    /** Each build keeps the whole library, so the quick run has each level and each target only once. */
    static List<Arguments> builds() {
        List<String> both = List.of("-O0", "-O2");
        return Mutator.EFFORT == 1
                ? List.of(
                        arguments("x86-64", Product.EMBEDDED, List.of("-O2")),
                        arguments("i386", Product.WITH_UMBILICAL, List.of("-O0")))
                : List.of(
                        arguments("x86-64", Product.SEALED, both),
                        arguments("i386", Product.SEALED, both),
                        arguments("x86-64", Product.EMBEDDED, both),
                        arguments("x86-64", Product.WITH_UMBILICAL, both));
    }

    @ParameterizedTest(name = "{0} {1} {2}")
    @MethodSource("builds")
    void nothingEndsInASignal(String target, Product product, List<String> levels, @TempDir Path folder)
            throws Exception {
        List<MethodDef> methods = methodsToTry(product);
        assertTrue(methods.size() > 400, methods.size() + " methods");
        Path sends = Files.writeString(folder.resolve("sends.st"), sourceFor(methods));
        List<List<Integer>> runs = new ArrayList<>();
        for (String level : levels) {
            build(product, sends, level, "--target=" + target);
            runs.add(outcomes(folder, methods.size()));
        }
        StringBuilder faults = new StringBuilder();
        for (int i = 0; i < methods.size(); i++) {
            Set<Integer> outcomes = new LinkedHashSet<>();
            for (List<Integer> run : runs) {
                outcomes.add(run.get(i));
            }
            if (outcomes.size() > 1 || !outcomes.stream().allMatch(status -> status >= 10 && status < 100)) {
                faults.append("\n" + (i + 1) + " " + methods.get(i) + " ended with " + outcomes);
            }
        }
        assertEquals("", faults.toString());
    }

    private static List<MethodDef> methodsToTry(Product product) {
        boolean isOpen = product == Product.WITH_UMBILICAL;
        LoadOptions options = new LoadOptions(
                Path.of("library"),
                Dialect.PHARO,
                UTF_8,
                List.of(),
                List.of(),
                isOpen ? Openness.OPEN : Openness.SEALED,
                List.of(),
                isOpen,
                false);
        List<MethodDef> methods = new ArrayList<>();
        for (ClassDef owner :
                Frontend.load(List.of(), options, new Diagnostics()).classes()) {
            for (Side side : Side.values()) {
                methods.addAll(owner.methods(side));
            }
        }
        methods.removeIf(method -> !(isPrimitive(method) || isReflective(method) || accessesBytes(method))
                || (method.packageName().equals("Embedding") && product != Product.EMBEDDED));
        return methods;
    }

    /** A ByteArray has these from a trait, and unlike an address it knows its size. */
    private static boolean accessesBytes(MethodDef method) {
        return method.owner().name().equals("TExternalMemory");
    }

    private static boolean isPrimitive(MethodDef method) {
        return method.pragmas().stream().anyMatch(pragma -> pragma.selector().matches("(primitive|runtime):.*"));
    }

    private static boolean isReflective(MethodDef method) {
        return method.packageName().equals("Reflection") || REFLECTIVE_PROTOCOLS.contains(method.protocol());
    }

    /** Each send is written out, so that the optimiser can inline it. */
    private static String sourceFor(List<MethodDef> methods) {
        StringBuilder source = new StringBuilder("Misuse extend [ send: number [\n");
        for (int i = 0; i < methods.size(); i++) {
            MethodDef method = methods.get(i);
            String[] parts = method.selector().split("(?<=:)", 0);
            int count = method.argumentCount();
            String parameters =
                    IntStream.range(0, count).mapToObj(n -> " :a" + n).collect(Collectors.joining());
            String message = count == 0
                    ? method.selector()
                    : IntStream.range(0, count)
                            .mapToObj(n -> parts[n] + " a" + n)
                            .collect(Collectors.joining(" "));
            String precaution = PRECAUTIONS.get(method.selector());
            if (precaution != null) {
                message = message.replaceFirst(" a0", " (self " + precaution + " a0)");
            }
            String behavior =
                    accessesBytes(method) ? "ByteArray" : method.owner().nameOf(method.side());
            source.append("number = %d ifTrue: [^self try: [:receiver%s | receiver %s] on: %s].\n"
                    .formatted(i + 1, parameters, message, behavior));
        }
        return source.append("] ]\n").toString();
    }

    private static void build(Product product, Path sends, String level, String target)
            throws IOException, InterruptedException {
        List<Object> compile =
                List.of("compile", FuzzRuntimeTest.RESOURCES.resolve("misuse.st"), sends, level, target, "--strip");
        Path program = sends.resolveSibling("misuse");
        if (product != Product.EMBEDDED) {
            List<String> kind = product == Product.WITH_UMBILICAL ? List.of("--open", "--umbilical") : List.of();
            Commands.stc(compile, kind, "-o", program).success();
            return;
        }
        Path object = sends.resolveSibling("misuse.o");
        Commands.stc(compile, "-c", "--exports-only", "-o", object).success();
        String flags = Commands.stc("config", target, "--cflags", "--libs").success();
        Path host = Files.writeString(sends.resolveSibling("host.c"), HOST);
        Commands.run("cc", host, object, List.of(flags.strip().split(" +", -1)), "-o", program)
                .success();
    }

    /** The exit status for each method. One from 10 to 99 stands for its count of Errors. */
    private static List<Integer> outcomes(Path home, int count) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(home, "run");
        String out = Commands.finish(Commands.command("bash", "-c", RUN_EACH, "-", count, Mutator.EFFORT, Mutator.SEED)
                        .directory(folder.toFile()))
                .success();
        return out.lines().map(Integer::valueOf).toList();
    }
}
