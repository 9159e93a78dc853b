package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.ROOT;
import static stc.conformance.Commands.assertInOrder;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Result;

/** Drives gdb over one program, which is compiled once for each level and target. */
class DebuggingTest {
    private static final Path SOURCES = ROOT.resolve("conformance/src/test/resources/stc/conformance/debugging");
    private static final List<String> BATCH = List.of("-nx", "-batch", "-iex=set debuginfod enabled off");
    private static final String ADA = "an Account {balance = 152, owner = 'Ada', next = an Account {...}}";
    private static final Map<String, Path> BUILDS = new ConcurrentHashMap<>();

    @TempDir
    @SuppressWarnings("NullAway.Init")
    static Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void plainCodeShowsEveryVariable(String target) throws Exception {
        String session = gdb(
                build("-O0", target),
                "break -function 'Account class>>named:'",
                "break bank.st:16",
                "break bank.st:64",
                "run",
                "continue",
                "info locals",
                "up",
                "info args",
                "info locals",
                "up 3",
                "info locals",
                "info args",
                "continue",
                "print found",
                "print account");
        assertInOrder(
                session,
                "Account class>>named: (self=Account, aString='Ada') at ",
                "bonus = 5\nold = 45\nfee = 10\n",
                "self = an Account {balance = 45, ",
                "each = 105\nresult = nil\ncount = 3\nlabel = 'all'\n",
                "Account>>depositAll: ",
                "count = 3\nlabel = 'all'\nself = ",
                "amounts = #(50 105 7)\n",
                "$1 = 3\n$2 = " + ADA);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void plainCodeCanBeSteppedThrough(String target) throws Exception {
        String session = gdb(
                build("-O0", target),
                "tbreak bank.st:49",
                "run",
                "step",
                "next",
                "next",
                "ststep",
                "step",
                "next 3",
                "finish",
                "tbreak bank.st:50",
                "continue",
                "next",
                "print found",
                "tbreak -function 'Account>>first:above:'",
                "run",
                "next",
                "next");
        assertInOrder(
                session,
                "Account>>depositAll: (",
                "21\t        count := 0.\n22\t        label := 'all'.\n23\t",
                "[] in Account>>depositAll: (",
                "each=50) at ",
                "Account>>deposit: (",
                "10\t        old := balance.\n",
                "17\t        balance := old + amount - fee.\n",
                "Value returned is $1 = 45\n",
                "\n51\taccount , ",
                "$2 = 3\n",
                "28\t        items do: [:each |\n",
                "UndefinedObject>>executeStatements (",
                "\n51\taccount , ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void valuesPrintAsSmalltalk(String target) throws Exception {
        String session = gdb(
                build("-O0", target),
                "stbreak show:huge:tangle:",
                "run",
                "print values",
                "print $field(self, \"owner\")",
                "print $value($field(values, 1)) + 1",
                "set print elements 4",
                "print huge",
                "set print elements 300",
                "print tangle",
                "print (stc_oop) 9",
                "print (stc_oop) ((long) values + 16)",
                "set var *(long *) &huge->Array.length = -8",
                "print huge");
        assertInOrder(
                session,
                "$1 = #(42 -7 'it''s' 'čaj😀' '\\n' #at:put: #'a b' $a 1.5 1.0e100 nil true false #(1 #(2)) #[1 2] "
                        + "1267650600228229401496703205376 -1180591620717411303424 a Point {x = 3, y = 4} Account "
                        + ADA + " [] in UndefinedObject>>executeStatements (bank.st:61))\n",
                "$2 = 'Ada'\n$3 = 43\n$4 = #(nil nil nil nil ...)\n$5 = #(#(#(",
                " ...) ...)\n$6 = <not an object: 0x9>\n$7 = <not an object: 0x",
                "$8 = <not an object: 0x");
    }

    @ParameterizedTest
    @CsvSource({"-O0, x86-64", "-O2, x86-64", "-O0, i386", "-O2, i386"})
    void aCoreFileShowsEveryThreadThroughBlocksAndC(String level, String target) throws Exception {
        Path app = build(level, target);
        Path core = folder.resolve("core" + level + target);
        // The limit saves the disk if the heap's whole address space should ever be dumped.
        List<String> commands = List.of("-ex=break bank.st:36", "-ex=run x", "-ex=gcore " + core);
        run("prlimit", "--fsize=100000000", "env", "STC_STACK_SIZE=1M", "gdb", BATCH, commands, app)
                .success();
        String session = gdb(app, "core-file " + core, "thread apply all backtrace");
        Files.delete(core);
        assertInOrder(
                session,
                "Thread 2 ",
                "stc_semaphore_wait (",
                "Semaphore>>wait (",
                "Account>>waitFor: (",
                level.equals("-O0") ? "self=" + ADA : "self=",
                "bank.st:40\n",
                "[] in UndefinedObject>>executeStatements (",
                "Thread 1 ",
                "[] in Account>>sort: (",
                "bank.st:36\n",
                "qsort",
                "Account>>sort: (",
                "bank.st:37\n",
                "UndefinedObject>>executeStatements (",
                "bank.st:55\n");
        assertTrue(session.matches("(?s).* run \\(\\)\n"), session);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void inlinedMethodsHaveFramesAndVariables(String target) throws Exception {
        assertInOrder(
                gdb(build("-O2", target), "stbreak Account>>deposit: if $value(amount) > 100", "run", "backtrace"),
                "#0  Account>>deposit: (",
                "amount=105) at ",
                "[] in Account>>depositAll: (",
                "each=105) at ",
                "bank.st:24\n",
                ">>do: (",
                "Account>>depositAll: (",
                "bank.st:23\n",
                "bank.st:49\n");
    }

    /** Whatever the optimised code shows, at any instruction, the plain code has shown on the same line. */
    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void optimisedCodeNeverShowsAWrongValue(String target) throws Exception {
        List<Set<String>> plain = states(build("-O0", target));
        List<Set<String>> optimised = states(build("-O2", target));
        for (Set<String> state : optimised) {
            assertTrue(
                    state.size() == 1 || plain.stream().anyMatch(known -> known.containsAll(state)), state::toString);
        }
        for (String value : List.of("i=2", "next=nil", "each=2.5", "term=12", "limit=4", "e=36")) {
            assertTrue(optimised.stream().anyMatch(state -> state.contains(value)), value + " is never shown");
        }
    }

    @Test
    void describingVariablesChangesNoOptimisedCode() {
        List<Object> listing = List.of("compile", SOURCES.resolve("mixer.st"), "--emit=asm");
        assertEquals(stc(listing, "--strip").success(), stc(listing).success());
    }

    @Test
    void stcDebugPassesOptionsToGdbAndArgumentsToTheProgram() throws Exception {
        List<String> commands = List.of("-ex", "stbreak ,", "-ex", "stbreak Account >> #>>", "-ex=run", "-ex=continue");
        assertInOrder(
                run(LAUNCHER, "debug", BATCH, build("-O0", "x86-64"), commands, "--", "it's $HOME *", "-x")
                        .success(),
                "Account>>, (self=" + ADA + ", other='it''s $HOME *') at ",
                "Account>>>> (self=" + ADA + ", other=3) at ");
    }

    @Test
    void stcDebugWantsAnExecutable() {
        assertEquals(2, stc("debug").status());
        assertInOrder(stc("debug", "missing").err(), "cannot read missing");
        assertInOrder(stc("debug", "examples/hello.st").err(), "hello.st is not an executable");
    }

    @ParameterizedTest
    @CsvSource({"-O0, x86-64", "-O2, i386"})
    void toolsReadTheSymbolsAndTheDwarf(String level, String target) throws Exception {
        Path app = build(level, target);
        Result dump = run("readelf", "--syms", "--wide", "--debug-dump=info,loc,Ranges,frames", app);
        assertEquals("", dump.err());
        assertTrue(Pattern.compile(" [1-9]\\d* FUNC .* Mixer>>note:\n")
                .matcher(dump.out())
                .find());
    }

    @ParameterizedTest
    @CsvSource({"-O0, x86-64", "-O2, x86-64", "-O0, i386", "-O2, i386"})
    void aStrippedProgramKeepsItsBacktraces(String level, String target) throws Exception {
        Path app = folder.resolve("stripped" + level + target);
        Path source = Files.writeString(Files.createTempDirectory(folder, "").resolve("café.st"), """
                Object subclass: Till [
                    ring: prices [
                        prices do: [:price |
                            self add: price ] ]
                    add: price [
                        price printNl.
                        price > 1 ifTrue: [ self error: 'too dear' ] ]
                ]
                Till new ring: #(1 2)
                """);
        stc("compile", source, level, "--target", target, "--strip", "-o", app).success();
        assertFalse(run("readelf", "-S", app).success().matches("(?s).*\\.(symtab|debug).*"));
        Result result = run(app);
        assertEquals(1, result.status());
        assertInOrder(
                result.err(),
                "too dear",
                "Till>>add:",
                "café.st:7",
                "[] in Till>>ring:",
                "café.st:4",
                ">>do:",
                "library/",
                "Till>>ring:",
                "café.st:3",
                "café.st:9");
    }

    @Test
    void printsFieldsThatHoldRawDoubles() throws Exception {
        Path app = folder.resolve("probes");
        stc("compile", "conformance/cases/numbers/floats-in-fields.st", "-o", app)
                .success();
        assertInOrder(
                gdb(app, "stbreak Probe>>printOn:", "run", "print self", "continue", "continue", "print self"),
                "label = 'p', reading = nil, previous = nil",
                "label = 'p', reading = -0.25, previous = 1.5");
    }

    private static Path build(String level, String target) {
        return BUILDS.computeIfAbsent(level + target, name -> {
            Path app = folder.resolve("app" + name);
            List<Path> inputs = List.of(SOURCES.resolve("mixer.st"), SOURCES.resolve("bank.st"));
            stc("compile", inputs, level, "--target", target, "--verify", "-o", app)
                    .success();
            return app;
        });
    }

    /** Each is a method with a line, and the variables that it shows with their values. */
    private static List<Set<String>> states(Path app) throws Exception {
        return gdb(app, "source " + SOURCES.resolve("trace.py"))
                .lines()
                .filter(line -> line.startsWith("state "))
                .map(line -> Set.of(line.split("\t")))
                .toList();
    }

    private static String gdb(Path app, String... commands) throws Exception {
        List<String> script = Stream.of(commands).map(line -> "-ex=" + line).toList();
        Path printers = ROOT.resolve("driver/gdb/stc.py");
        Result result = run("env", "LC_ALL=C.UTF-8", "gdb", BATCH, "-ix", printers, script, "--args", app, "x");
        assertFalse(result.err().contains("Python"), result.err());
        return result.success();
    }
}
