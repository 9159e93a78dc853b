package stc.driver.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import stc.driver.system.Failure;
import stc.driver.system.OutputFile;

/**
 * Links a shrunk program twice: whole, to cut its moved part out as the library; and with zeros in that part's place,
 * which take no room in the file. {@code runtime-c/src/profile/moved.h} has the formats.
 */
public final class MovedLibrary {
    private static final String SUFFIX = ".stlib";
    private static final String SCRIPT = """
            SECTIONS {
              .stc_tie : { *(.stc_tie) }
              .stc_moved %s : { *(.data.stc_moved) HIDDEN(stc_moved_end = .); }
            } INSERT BEFORE .bss
            """;

    private static final int ID_OFFSET = 24;
    private static final int NAME_SIZE = 256;

    private final OutputFile library;

    /** Fails now if the library could not be written. */
    public MovedLibrary(OutputFile executable) {
        library = executable.companion(SUFFIX);
    }

    /** Writes the library, and answers the path of the executable, in {@code folder}. */
    public Path link(Linker linker, ByteBuffer object, Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("script"), SCRIPT.formatted(""));
        Path whole = linker.executable(object.duplicate(), folder, "-Wl,-T,script");
        objcopy(linker, whole, "--dump-section=.stc_moved=moved", "--dump-section=.text=first");
        ByteBuffer moved =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("moved"))).order(ByteOrder.LITTLE_ENDIAN);
        long id = buildId(moved);

        ByteBuffer tie = ByteBuffer.allocate(Long.BYTES + NAME_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        byte[] name = library.name().getBytes(StandardCharsets.UTF_8);
        tie.putLong(id).put(name, 0, Math.min(name.length, NAME_SIZE - 1));
        Files.write(folder.resolve("tie"), tie.array());
        Files.writeString(script, SCRIPT.formatted("(NOLOAD)"));
        Path executable = linker.executable(object, folder, "-Wl,-T,script");
        objcopy(linker, executable, "--update-section=.stc_tie=tie", "--dump-section=.text=second");
        if (Files.mismatch(folder.resolve("first"), folder.resolve("second")) >= 0) {
            throw new Failure("the linker did not lay the program out twice alike: --shrink needs GNU ld");
        }

        moved.putLong(ID_OFFSET, id);
        library.replaceWith(other -> Files.write(other.resolve("library"), moved.array()));
        return executable;
    }

    /** A digest of the linked bytes, so a library with the same one is right for the executable, whoever built it. */
    private static long buildId(ByteBuffer moved) {
        return Digest.of(0, moved, ID_OFFSET + Long.BYTES, moved.limit());
    }

    private static void objcopy(Linker linker, Path file, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of("objcopy", file.toString()));
        command.addAll(List.of(options));
        linker.run(command, file.resolveSibling(""));
    }
}
