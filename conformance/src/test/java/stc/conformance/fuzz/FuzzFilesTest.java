package stc.conformance.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;
import stc.optimizer.profile.Profile;

/** A damaged profile or snapshot gives a message, or makes no difference. */
class FuzzFilesTest {
    private static final Path ADDER = FuzzRuntimeTest.RESOURCES.resolve("adder.st");
    private static final String PRINT = "Adder new total printNl";
    private static final Result RIGHT = new Result(0, "5050\n", "");
    private static final int MUTANTS = 30 * Mutator.EFFORT;

    private final Faults faults = new Faults();

    @Test
    void profiles(@TempDir Path folder) throws Exception {
        Path recording = build(folder.resolve("recording"), PRINT, "--record", "-O0");
        Path profile = folder.resolve("stc.profile");
        run(folder, recording).success();
        byte[] recorded = Files.readAllBytes(profile);
        Mutator mutator = new Mutator(List.of(recorded));
        int compilations = 0;
        for (int i = 0; i < MUTANTS; i++) {
            byte[] mutant = mutator.mutate(recorded);
            Files.write(profile, mutant);
            boolean isValid = isProfile(mutant);
            if (isValid && compilations++ < Mutator.EFFORT) {
                Result result = run(folder, build(folder.resolve("advised"), PRINT, "--profile", profile));
                expect(result.equals(RIGHT), result, "profile", mutant);
            }
            Result result = run(folder, recording);
            byte[] merged = Files.readAllBytes(profile);
            boolean isKept = result.err().startsWith("warning: cannot record") && Arrays.equals(merged, mutant);
            boolean isMerged = result.err().isEmpty() && (!isValid || isProfile(merged));
            expect(result.success().equals(RIGHT.out()) && (isKept || isMerged), result, "profile", mutant);
        }
        faults.assertNone();
        assertTrue(compilations > 0 && compilations < MUTANTS, compilations + " mutants were valid");
    }

    /** Only the image is damaged. What comes before it is an executable like any other. */
    @Test
    void snapshots(@TempDir Path folder) throws Exception {
        String statements = "adder := Adder new. Smalltalk snapshot: 'whole' resume: [adder total printNl]";
        run(folder, build(folder.resolve("writer"), statements, "-O0")).success();
        byte[] whole = Files.readAllBytes(folder.resolve("whole"));
        int image = new String(whole, ISO_8859_1).lastIndexOf("STC SNAP");
        Mutator mutator = new Mutator(List.of());
        for (int i = 0; i < MUTANTS; i++) {
            byte[] mutant = i == 0 ? whole : mutator.damage(whole, image);
            Files.write(folder.resolve("mutant"), mutant);
            // A file that this JVM wrote may still be open in a child that it is starting, and then cannot be run.
            Result result = run(folder, "sh", "-c", "install mutant copy && exec ./copy");
            boolean isRefused = i > 0 && result.status() == 1 && result.err().startsWith("fatal error: this snapshot");
            expect(isRefused || result.equals(RIGHT), result, "snapshot", mutant);
        }
        faults.assertNone();
    }

    private void expect(boolean isRight, Result result, String name, byte[] mutant) throws IOException {
        if (!isRight) {
            faults.add(result.toString(), name, mutant);
        }
    }

    private static boolean isProfile(byte[] bytes) {
        try {
            Profile.parse(new String(bytes, UTF_8));
            return true;
        } catch (Profile.Malformed fault) {
            return false;
        }
    }

    private static Path build(Path executable, String statements, Object... options) {
        Commands.stc("compile", ADDER, "-e", statements, List.of(options), "--strip", "-o", executable)
                .success();
        return executable;
    }

    private static Result run(Path folder, Object... command) throws IOException, InterruptedException {
        return Commands.finish(Commands.command(command).directory(folder.toFile()));
    }
}
