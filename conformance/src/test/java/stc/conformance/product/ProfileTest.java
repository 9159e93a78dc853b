package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Recording, coverage, and what a profile does to the code. */
class ProfileTest {
    private static final String COUNTED = "conformance/profiles/counted.st";
    private static final String GUIDED = "conformance/profiles/guided.st";

    private static Path folder = Path.of("");
    private static Path counted = Path.of("");
    private static Path guidedProfile = Path.of("");

    @BeforeAll
    static void record(@TempDir Path empty) throws Exception {
        folder = empty;
        counted = compile("counted", COUNTED, "--record", "--verify");
        guidedProfile = folder.resolve("guided.profile");
        Commands.finish(recording(guidedProfile, compile("guided", GUIDED, "--record")))
                .success();
    }

    @Test
    void countsAreExactHoweverTheProgramIsCompiledAndEnds() throws Exception {
        Path plain = compile("plain", COUNTED, "--record", "-O0", "--target=i386");
        Path profile = folder.resolve("endings");
        assertEquals(0, Commands.finish(recording(profile, plain, "end")).status());
        assertEquals(3, Commands.finish(recording(profile, counted, "exit")).status());
        assertEquals(1, Commands.finish(recording(profile, counted, "error")).status());
        String text = Commands.read(profile);
        assertTrue(text.startsWith("stc profile 1\n"), text);
        assertEquals("600000: 600000 300000 300000", countsOf("Tally>>add:", text));
        assertEquals("12: 12", countsOf("TNamed>>label", text));
        assertEquals("3: 3", countsOf("Tally>>overflow:", text));
        assertFalse(text.contains("Tally>>unused"), text);
    }

    @Test
    void aPrimitiveThatFailsIsCountedOnce() throws Exception {
        Path profile = folder.resolve("overflow");
        String sums = "| x | x := SmallInteger maxVal - 2. 1 to: 5 do: [:i | x := x bitShift: (i min: 1) - 1. x * i]";
        Commands.finish(recording(profile, compile("sums", "-e", sums, "--record")))
                .success();
        assertEquals("5: 4", countsOf("SmallInteger>>*", Commands.read(profile)));
    }

    @Test
    void runsThatEndTogetherAllCount() throws Exception {
        Path shared = Files.createDirectory(folder.resolve("shared"));
        Path profile = shared.resolve("profile");
        List<Process> runs = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            runs.add(recording(profile, counted, "end").start());
        }
        for (Process run : runs) {
            assertEquals(0, run.waitFor());
        }
        assertEquals("16: 16", countsOf("Tally>>overflow:", Commands.read(profile)));
        assertEquals(List.of(profile), Commands.filesIn(shared));
    }

    @Test
    void mergingKeepsOtherMethodsAndRestartsChangedOnes() throws Exception {
        Path profile = Files.writeString(
                folder.resolve("older"),
                "stc profile 1\nsources 00000000\n7 Gone>>away\n\t00000001 7\n9 Tally>>overflow:\n\t00000002 9\n");
        Commands.finish(recording(profile, counted, "end")).success();
        assertEquals("7: 7", countsOf("Gone>>away", Commands.read(profile)));
        assertEquals("1: 1", countsOf("Tally>>overflow:", Commands.read(profile)));
    }

    @Test
    void aRunWarnsOfAProfileThatItCannotAddTo() throws Exception {
        for (String text : List.of("notes\n", "stc profile 2\n", "stc profile 1\nsources 00000000\n3 Tally>>ad")) {
            Path other = Files.writeString(folder.resolve("other"), text);
            Result result = Commands.finish(recording(other, counted, "end"));
            assertEquals("LargePositiveInteger\n", result.success());
            assertTrue(result.err().contains(other + ": it is not a profile"), result.err());
            assertEquals(text, Commands.read(other));
        }
        Result result = Commands.finish(recording(folder.resolve("absent/profile"), counted, "exit"));
        assertEquals(3, result.status());
        assertTrue(result.err().contains("absent/profile: No such file"), result.err());
    }

    @Test
    void aMalformedProfileIsAnErrorAtItsLine() throws Exception {
        String start = "stc profile 1\nsources 00000000\n";
        assertRefused("", ":1: this is not a profile");
        assertRefused("stc profile 2\n", ":1: the profile has version 2");
        assertRefused(start + "-1 A>>b\n", ":3: expected a count");
        assertRefused(start + "1 A>>b\n", ":4: expected a tab");
        assertRefused(start + "1 A>>b\n\t00000000 1\n".repeat(2), ":5: A>>b is listed twice");
        Result absent = Commands.stc("run", GUIDED, "--profile", folder.resolve("absent"));
        assertTrue(absent.err().contains("absent: no such file"), absent.err());
    }

    @Test
    void guardsAreForTheTargetsThatRanWithTheCommonestFirst() {
        assertEquals(List.of(), guardsIn(irOf()));
        String guided = irOf("--profile", guidedProfile);
        int star = guardsIn(guided).get(0);
        int ring = star - 2;
        assertEquals(List.of(star, ring), guardsIn(guided));
        String hot = guided.substring(0, guided.indexOf(": cold"));
        assertFalse(hot.contains("send") || hot.contains("rescale:"), guided);
        assertTrue(guided.contains("invoke \"Survey>>rescale:\""), guided);
    }

    @Test
    void busyCodeComesFirstAndOtherInputsStillWork() throws Exception {
        Path executable = folder.resolve("laid-out");
        Result compiled = Commands.stc("compile", GUIDED, "-O0", "--profile", guidedProfile, "-o", executable);
        assertEquals(new Result(0, "", ""), compiled);
        String symbols = Commands.run("nm", "--numeric-sort", executable).success();
        List<Integer> places = Stream.of("Survey>>total:", "Star>>area", "Ring>>area", "Dot>>area")
                .map(name -> symbols.indexOf(" " + name + "\n"))
                .toList();
        assertTrue(places.get(0) > 0, symbols);
        assertEquals(places.stream().sorted().toList(), places);
        assertEquals("12000\n", Commands.run(executable, "all").success());
    }

    @Test
    void aStaleProfileWarnsAndTheProgramIsRight() throws Exception {
        String source = Files.readString(Path.of(GUIDED));
        Path edited = Files.writeString(folder.resolve("edited.st"), source.replace("^6", "^60"));
        Path executable = folder.resolve("edited");
        Result result = Commands.stc("compile", edited, "--profile", guidedProfile, "--shrink", "-o", executable);
        assertEquals(0, result.status());
        assertTrue(result.err().contains("warning: the profile " + guidedProfile + " is stale: Star>>area has"));
        assertEquals("248000\n", Commands.run(executable).success());
        assertEquals("12000\n", Commands.run(executable, "all").success());

        Files.writeString(edited, source.replace("^1", "^10"));
        assertTrue(warningsOf(edited).contains("is stale: the program has changed"));
        Files.writeString(edited, source.replace("^6", "\n\"a comment\" ^6"));
        assertEquals("", warningsOf(edited));
    }

    @Test
    void coverageHasEachLineAndGenhtmlAcceptsIt() throws Exception {
        Path suite = Path.of("conformance/profiles/covered.st").toAbsolutePath();
        ProcessBuilder command = Commands.commandIn(folder, Commands.LAUNCHER, "test", "--coverage", suite);
        assertTrue(Commands.finish(command).success().contains("1 passed"));
        Path report = folder.resolve("lcov.info");
        assertEquals(
                "TN: SF:" + suite + " FN:2,Gauge>>sign: FN:7,Gauge>>unused FN:10,Gauge>>, FN:14,GaugeTest>>testSign"
                        + " FNDA:3,Gauge>>sign: FNDA:0,Gauge>>unused FNDA:0,Gauge>>, FNDA:1,GaugeTest>>testSign"
                        + " FNF:4 FNH:2 DA:2,3 DA:3,3 DA:4,0 DA:5,3 DA:7,0 DA:8,0 DA:10,0 DA:14,1 DA:15,1 DA:16,3"
                        + " LF:10 LH:6 end_of_record ",
                Commands.read(report).replace('\n', ' '));
        String summary =
                Commands.run("genhtml", report, "-o", folder.resolve("html")).success();
        assertTrue(summary.contains("(6 of 10 lines)"), summary);

        command.command().addAll(3, List.of("again.info"));
        Commands.finish(command).success();
        assertEquals(Commands.read(report), Commands.read(folder.resolve("again.info")));
    }

    private static void assertRefused(String text, String message) throws Exception {
        Path profile = Files.writeString(folder.resolve("malformed"), text);
        Result result = Commands.stc("run", GUIDED, "--profile", profile);
        assertEquals(1, result.status());
        assertTrue(result.err().contains(profile + message), result.err());
    }

    private static String warningsOf(Path source) {
        return Commands.stc("compile", source, "--emit=ast", "--profile", guidedProfile)
                .err();
    }

    private static String irOf(Object... options) {
        return Commands.stc("compile", GUIDED, "--verify", "--emit=ir", "--only", "Survey>>total:", List.of(options))
                .success();
    }

    /** The IR shows the user's classes by number, which rises as they are defined. */
    private static List<Integer> guardsIn(String ir) {
        return Pattern.compile("is_class \"\\{(\\d+)}")
                .matcher(ir)
                .results()
                .map(guard -> Integer.valueOf(guard.group(1)))
                .distinct()
                .toList();
    }

    /** The calls, and after a colon the statements' counts. */
    private static String countsOf(String method, String profile) {
        List<String> lines = profile.lines().toList();
        for (int i = 2; i < lines.size(); i += 2) {
            if (lines.get(i).endsWith(" " + method)) {
                return lines.get(i).replace(" " + method, ":")
                        + lines.get(i + 1).replaceFirst("\t\\w+", "");
            }
        }
        return "not listed";
    }

    private static Path compile(String name, Object... words) {
        Path executable = folder.resolve(name);
        Commands.stc("compile", List.of(words), "-o", executable).success();
        return executable;
    }

    static ProcessBuilder recording(Path profile, Object... words) {
        ProcessBuilder command = Commands.command(words);
        command.environment().put("STC_PROFILE", profile.toString());
        return command;
    }
}
