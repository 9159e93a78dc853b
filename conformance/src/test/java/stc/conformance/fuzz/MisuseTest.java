package stc.conformance.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import stc.conformance.Commands;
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

    /** Those whose sends, by their nature, are not all answers or Errors. */
    private static final Pattern EXEMPT = Pattern.compile(String.join(
            "|",
            // They trust an address.
            "TExternalMemory>>(load|store).*|ExternalAddress>>loadStringAt:|FFIThunk>>(codeOf|freeRecord):",
            // They end or restart the program, or start a process whose Error does.
            "Runtime class>>(basicExit:|abandonCallFromC|runProgram)|Process>>startThread",
            // It waits as long as it is told to.
            "Semaphore>>waitIn:milliseconds:"));

    private static final String RUN_EACH = """
            export STC_HEAP_MAX=32m STC_STACK_SIZE=256k
            for ((method = 1; method <= $1; method++)); do
                timeout 60 ../misuse $method $2 $3 &>/dev/null
                echo $?
            done
            """;

    /** Each build keeps the whole library, so the quick run has each level and each target only once. */
    static List<Arguments> builds() {
        List<String> both = List.of("-O0", "-O2");
        return Mutator.EFFORT == 1
                ? List.of(
                        arguments("x86-64", Openness.SEALED, List.of("-O2")),
                        arguments("i386", Openness.SEALED, List.of("-O0")))
                : List.of(
                        arguments("x86-64", Openness.SEALED, both),
                        arguments("i386", Openness.SEALED, both),
                        arguments("x86-64", Openness.OPEN, both));
    }

    @ParameterizedTest(name = "{0} {1} {2}")
    @MethodSource("builds")
    void nothingEndsInASignal(String target, Openness openness, List<String> levels, @TempDir Path folder)
            throws Exception {
        List<MethodDef> methods = methodsToTry(openness);
        assertTrue(methods.size() > 400, methods.size() + " methods");
        Path sends = Files.writeString(folder.resolve("sends.st"), sourceFor(methods));
        List<List<Integer>> runs = new ArrayList<>();
        for (String level : levels) {
            List<String> kind = openness == Openness.OPEN ? List.of("--open") : List.of();
            runs.add(outcomes(sends, methods.size(), List.of(level, "--target=" + target, kind)));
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

    private static List<MethodDef> methodsToTry(Openness openness) {
        LoadOptions options = LoadOptions.defaults(Path.of("library")).as(openness, List.of());
        List<MethodDef> methods = new ArrayList<>();
        for (ClassDef owner :
                Frontend.load(List.of(), options, new Diagnostics()).classes()) {
            for (Side side : Side.values()) {
                methods.addAll(owner.methods(side));
            }
        }
        // Only an object for a C program has the package Embedding.
        methods.removeIf(method -> !(isPrimitive(method) || isReflective(method) || accessesBytes(method))
                || method.packageName().equals("Embedding")
                || EXEMPT.matcher(method.toString()).matches());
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
            String behavior =
                    accessesBytes(method) ? "ByteArray" : method.owner().nameOf(method.side());
            source.append("number = %d ifTrue: [^self try: [:receiver%s | receiver %s] on: %s].\n"
                    .formatted(i + 1, parameters, message, behavior));
        }
        return source.append("] ]\n").toString();
    }

    /** The exit status for each method. One from 10 to 99 stands for its count of Errors. */
    private static List<Integer> outcomes(Path sends, int count, List<Object> options)
            throws IOException, InterruptedException {
        Path support = FuzzRuntimeTest.RESOURCES.resolve("misuse.st");
        Commands.stc("compile", support, sends, options, "--strip", "-o", sends.resolveSibling("misuse"))
                .success();
        Path folder = Files.createTempDirectory(sends.resolveSibling(""), "run");
        String out = Commands.finish(Commands.command("bash", "-c", RUN_EACH, "-", count, Mutator.EFFORT, Mutator.SEED)
                        .directory(folder.toFile()))
                .success();
        return out.lines().map(Integer::valueOf).toList();
    }
}
