package stc.driver.umbilical;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import stc.driver.system.Failure;
import stc.frontend.LoadOptions;
import stc.frontend.model.Program;
import stc.frontend.resolve.LiveProgram;
import stc.frontend.source.Diagnostics;

/** The files that a server holds, and the means to compile parts of them. */
public record Sources(List<Path> inputs, LoadOptions options, Compiler compiler) {
    /** Makes a binary library. */
    public interface Compiler {
        /** For the target whose words have {@code wordSize} bytes. */
        byte[] compile(Program part, int wordSize);
    }

    LiveProgram load(List<LiveProgram.Amendment> amendments) {
        Diagnostics diagnostics = new Diagnostics();
        LiveProgram program = LiveProgram.load(inputs, options, amendments, diagnostics);
        if (program == null) {
            throw failure(diagnostics);
        }
        return program;
    }

    /** Takes the errors out of {@code diagnostics}. */
    static Failure failure(Diagnostics diagnostics) {
        StringWriter text = new StringWriter();
        diagnostics.printOn(new PrintWriter(text));
        diagnostics.clear();
        return new Failure(text.toString().stripTrailing());
    }

    /** Differs once a source file is saved, added or deleted. {@code included} are more files to look at. */
    Map<File, String> stamps(List<File> included) {
        Map<File, String> stamps = new TreeMap<>();
        included.forEach(file -> stamps.put(file, stampOf(file)));
        inputs.forEach(input -> addStamps(input.toFile(), stamps));
        return stamps;
    }

    private static void addStamps(File file, Map<File, String> stamps) {
        File[] children = file.listFiles();
        if (children == null) {
            stamps.put(file, stampOf(file));
            return;
        }
        for (File child : children) {
            String name = child.getName();
            if (!name.startsWith(".")
                    && (name.endsWith(".st")
                            || name.endsWith(".cs")
                            || Files.isDirectory(child.toPath(), LinkOption.NOFOLLOW_LINKS))) {
                addStamps(child, stamps);
            }
        }
    }

    private static String stampOf(File file) {
        try {
            return Files.readAttributes(file.toPath(), "size,lastModifiedTime,fileKey")
                    .toString();
        } catch (IOException missing) {
            return "";
        }
    }
}
