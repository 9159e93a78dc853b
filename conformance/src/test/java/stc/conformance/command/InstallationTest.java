package stc.conformance.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.ROOT;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;

/** The archive of {@code bin/package}, unpacked read-only under a path with spaces, for a user who is not root. */
class InstallationTest {
    private static final String HELLO = "Hello, world!\n";
    private static final String PREFIX = "my tools/s t c";

    @SuppressWarnings("NullAway.Init") // JUnit sets it.
    @TempDir
    static Path folder;

    private static List<String> asOrdinaryUser = List.of();

    @BeforeAll
    static void install() throws Exception {
        String archive = run(ROOT.resolve("bin/package"), folder).success().strip();
        Path prefix = Files.createDirectories(folder.resolve(PREFIX));
        run("tar", "-xf", archive, "-C", prefix, "--strip-components=1").success();
        run("chmod", "-R", "a-w,a+rX", prefix).success();
        Files.copy(ROOT.resolve("examples/hello.st"), folder.resolve("hello.st"));
        run("chmod", "a+rwX", folder, prefix.resolveSibling(""), folder.resolve("hello.st"))
                .success();
        if (run("id", "-u").success().equals("0\n")) {
            asOrdinaryUser = List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
        }
        shell("stc --version");
    }

    @AfterAll
    static void letItBeDeleted() throws Exception {
        run("chmod", "-R", "u+w", folder).success();
    }

    @Test
    void nothingLeadsBackToTheCheckout() throws Exception {
        assertEquals(
                "",
                run("grep", "-rlF", ROOT + "/runtime-c", folder.resolve(PREFIX)).out());
        assertEquals("", run("find", folder.resolve(PREFIX), "-lname", "/*").success());
    }

    @Test
    void hasEveryRuntime() throws Exception {
        String list = "cd \"$0\"; ls runtime-c/build/{x86-64,i386}{,-embedded}/*.a";
        assertEquals(
                run("bash", "-c", list, ROOT).success(),
                run("bash", "-c", list, folder.resolve(PREFIX + "/lib/stc")).success());
    }

    @Test
    void runsWithoutAHome() throws Exception {
        assertEquals(
                HELLO,
                shell("mkdir temporary; HOME=/dev/null TMPDIR=$PWD/temporary stc run hello.st; rmdir temporary"));
    }

    @Test
    void debugsAProgramForTheOtherTarget() throws Exception {
        String session = shell(
                "stc compile -O0 --target=i386 --gc=none hello.st -o debugged;"
                        + " stc debug debugged -batch -ex 'stbreak ConsoleStream>>showCr:' -ex run -ex 'print anObject' -ex list");
        assertTrue(session.contains("$1 = 'Hello, world!'") && session.contains("showCr: anObject ["), session);
    }

    @Test
    void aCProgramFindsTheHeaderInBothWays() throws Exception {
        Files.writeString(folder.resolve("host.c"), """
                #include <stc.h>
                #include "answer.h"
                int main(void) { return answer() - 42; }
                """);
        Files.writeString(
                folder.resolve("answer.st"),
                "Object subclass: A [ A class >> answer [ <export: #(int answer(void))> ^42 ] ]");
        shell("""
                stc compile -c --exports-only answer.st -o answer.o
                cc host.c answer.o $(stc config --cflags --libs) -o first && ./first
                export PKG_CONFIG_PATH="$PWD/$0/lib/pkgconfig"
                eval "cc host.c answer.o $(pkg-config --cflags --libs stc) -o second" && ./second
                """);
    }

    @Test
    void theManualPageHasEveryCommand() throws Exception {
        String page = shell("MANWIDTH=200 man --warnings stc");
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(stc("--help").success())
                .results()
                .map(match -> match.group(1))
                .toList();
        assertTrue(commands.contains("compile"), commands.toString());
        commands.forEach(command -> assertTrue(page.contains("   stc " + command), command));
        assertTrue(page.contains("--target x86-64|i386"), page);
        assertFalse(page.contains("--disable-pass"), page);
    }

    @Test
    void theShellCompletesCommandsOptionsAndValues() throws Exception {
        assertEquals("compile\n--static\ni386\n", shell("""
                set +e
                . "$0/share/bash-completion/completions/stc"
                for line in 'stc comp' 'stc run --stat' 'stc compile --target i'; do
                    COMP_LINE=$line COMP_WORDS=($line); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                    _complete_stc 2>/dev/null
                    echo "${COMPREPLY[*]}"
                done
                """));
    }

    /** Answers what the script prints. It must succeed without a message. */
    private static String shell(String script) throws IOException, InterruptedException {
        Result result = Commands.finish(Commands.command(
                        asOrdinaryUser,
                        List.of("env", "-i", "HOME=" + folder, "JAVA_HOME=" + System.getProperty("java.home")),
                        "PATH=" + folder.resolve(PREFIX) + "/bin:/usr/bin:/bin",
                        List.of("bash", "-ec", script, PREFIX))
                .directory(folder.toFile()));
        assertEquals("", result.err());
        return result.success();
    }
}
