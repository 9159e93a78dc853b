package stc.conformance.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Result;

/** GTK programs, each on an X server of its own that has no screen. */
class GtkTest {
    @TempDir
    Path folder;

    private Process server;
    private String display;

    @BeforeEach
    void startServer() throws IOException {
        server = Commands.command("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, "640x440x24")
                .redirectError(Redirect.DISCARD)
                .start();
        display = ":" + Integer.parseInt(server.inputReader().readLine());
    }

    @AfterEach
    void stopServer() throws InterruptedException {
        server.destroy();
        server.waitFor();
    }

    /** The window's title names what is selected. */
    @Test
    void theBrowserAnswersClicks() throws IOException, InterruptedException {
        Path program = compile(Path.of("examples/browser/browser.st"));
        assertFalse(Commands.run("readelf", "--dynamic", program).success().contains("gtk"));
        Path log = folder.resolve("log");
        Process browser = onDisplay(program).redirectError(log.toFile()).start();
        try {
            awaitTitle("Browser");
            click(100, 82);
            awaitTitle("Shape");
            click(400, 82);
            awaitTitle("Shape>>isLargerThan:");
            click(605, 418);
            assertTrue(browser.waitFor(60, TimeUnit.SECONDS), "Quit did not end the program");
            assertEquals(0, browser.exitValue(), Commands.read(log));
        } finally {
            browser.destroyForcibly();
        }
    }

    @Test
    void widgetsCheckTheirUse() throws IOException, InterruptedException {
        Path program = compile(CallingCTest.PROGRAMS.resolve("widgets.st"));
        Result result = Commands.finish(onDisplay(program));
        assertEquals(Commands.read(CallingCTest.PROGRAMS.resolve("widgets.out")), result.success());
        assertFalse(result.err().contains("CRITICAL"), result.err());

        ProcessBuilder withoutDisplay = onDisplay(program);
        withoutDisplay.environment().remove("DISPLAY");
        assertTrue(Commands.finish(withoutDisplay).err().contains("GtkError: GTK cannot open the display"));
    }

    private Path compile(Path source) {
        Path program = folder.resolve("program");
        Commands.stc("compile", source, "-o", program).success();
        return program;
    }

    private void click(int x, int y) throws IOException, InterruptedException {
        Commands.finish(onDisplay("xdotool", "mousemove", "--sync", x, y, "click", 1))
                .success();
    }

    private void awaitTitle(String title) throws IOException, InterruptedException {
        Commands.finish(onDisplay("xdotool", "search", "--sync", "--onlyvisible", "--name", "^" + title + "$"))
                .success();
    }

    /** GTK is kept from the user's own desktop and settings. */
    private ProcessBuilder onDisplay(Object... words) {
        ProcessBuilder command = Commands.command(words);
        command.environment().keySet().retainAll(Set.of("PATH"));
        command.environment().put("DISPLAY", display);
        command.environment().put("GDK_BACKEND", "x11");
        command.environment().put("NO_AT_BRIDGE", "1");
        command.environment().put("GSETTINGS_BACKEND", "memory");
        command.environment().put("HOME", folder.toString());
        return command;
    }
}
