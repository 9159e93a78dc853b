package stc.conformance.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.commandIn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;

/** {@code bin/stc} as a shell starts it. */
class LauncherTest {
    @TempDir
    Path folder;

    @Test
    void runPassesOnArgumentsAndExitStatusInAnyLocale() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("stc"), LAUNCHER);
        Files.writeString(
                folder.resolve("é.st"), "Smalltalk arguments do: [:each | each displayNl]. Smalltalk exit: 7");
        ProcessBuilder command = commandIn(folder, link, "run", "é.st", "--", "-O0", "ü b", "--", "@é.st");
        command.environment().put("LC_ALL", "C");
        assertEquals(new Result(7, "-O0\nü b\n--\n@é.st\n", ""), Commands.finish(command));
    }

    @Test
    void runCompilesOnlyWhatHasChanged() throws Exception {
        Path source = Files.writeString(folder.resolve("a.st"), "1 printNl");
        assertEquals(
                "1\n",
                Commands.finish(commandIn(folder, LAUNCHER, "run", source)).success());
        List<Object> first = cachedFiles();
        assertEquals(
                "1\n",
                Commands.finish(commandIn(folder, LAUNCHER, "run", source)).success());
        assertEquals(first, cachedFiles());

        Files.writeString(source, "2 printNl");
        assertEquals(
                "2\n",
                Commands.finish(commandIn(folder, LAUNCHER, "run", source)).success());
        assertEquals(2, cachedFiles().size());
    }

    @Test
    void theSameFileInAnotherFolderIsInAnotherPackage() throws Exception {
        for (String name : List.of("One", "Two")) {
            Path home = Files.createDirectory(folder.resolve(name));
            Files.writeString(home.resolve("a.st"), "Object subclass: A [ ] A package name displayNl");
            ProcessBuilder command = commandIn(folder, LAUNCHER, "run", "-O0", "--gc=none", "a.st")
                    .directory(home.toFile());
            assertEquals(name + "\n", Commands.finish(command).success());
        }
    }

    @Test
    void namesThePackageOfAMissingLinker() throws Exception {
        for (String tool : List.of("find", "dirname")) {
            Files.createSymbolicLink(folder.resolve(tool), Path.of("/usr/bin", tool));
        }
        ProcessBuilder command = commandIn(folder, LAUNCHER, "compile", "-e", "1", "-o", "app");
        command.environment().put("PATH", folder.toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Result result = Commands.finish(command);
        assertEquals(1, result.status());
        assertTrue(result.err().matches("stc: error: cannot run cc.* gcc\n"), result.err());
        assertFalse(Files.exists(folder.resolve("app")));
    }

    /** The inodes, which a new compilation would change. */
    private List<Object> cachedFiles() throws IOException {
        List<Object> inodes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                inodes.add(Files.getAttribute(file, "unix:ino"));
            }
        }
        return inodes;
    }
}
