package stc.conformance.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Two programs use each other's objects. The checks are in {@code conformance/remote}. */
class RemoteObjectsTest {
    private static final Path SOURCES = Path.of("conformance/remote");

    @Test
    void aSealed64BitProgramAndAnOpen32BitOneServeEachOther(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path left = compile(folder, "left", List.of("-O2"));
        Path right = compile(folder, "right", List.of("-O0", "--open", "--target=i386"));
        Result expected = new Result(0, Commands.read(SOURCES.resolve("expected.txt")), "");
        assertEquals(expected, Commands.run(left, "test", right, Files.createDirectory(folder.resolve("a"))));
        assertEquals(expected, Commands.run(right, "test", left, Files.createDirectory(folder.resolve("b"))));
    }

    private static Path compile(Path folder, String side, List<String> options) {
        List<Path> sources = Stream.of("shared", "sending", "moving", "wire", "killing", side)
                .map(name -> SOURCES.resolve(name + ".st"))
                .toList();
        Path executable = folder.resolve(side);
        Commands.stc("compile", sources, options, "--strip", "-o", executable).success();
        return executable;
    }
}
