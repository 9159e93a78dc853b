package stc.conformance.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import stc.conformance.Commands;
import stc.conformance.Result;

/** A mistake in one of the optimiser's source files, and the compiler that has it. */
record PlantedFault(String name, String file, String right, String wrong) {
    String source() throws IOException {
        return Files.readString(Path.of("optimizer/src/main/java/stc/optimizer", file));
    }

    /** Loads the whole compiler again, with the faulty file's classes first. */
    URLClassLoader faultyCompiler(Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve(Path.of(file).getFileName()), source().replace(right, wrong));
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder.toString(), source.toString()));
        List<URL> path = new ArrayList<>(List.of(folder.toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(path.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
    }

    static Result stcOf(ClassLoader compiler, Object... words) {
        StringWriter messages = new StringWriter();
        PrintWriter writer = new PrintWriter(messages);
        try {
            Class<?> installation = compiler.loadClass("stc.driver.system.Installation");
            Object stc = compiler.loadClass("stc.driver.Stc")
                    .getConstructor(installation, PrintWriter.class, PrintWriter.class)
                    .newInstance(installation.getConstructor(Path.class).newInstance(Commands.ROOT), writer, writer);
            Object arguments = Commands.flatten(words).toArray(new String[0]);
            int status = (int) stc.getClass().getMethod("run", String[].class).invoke(stc, arguments);
            assertEquals(0, status, "the fault should show in what programs print, but: " + messages);
            return new Result(status, "", messages.toString());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
