package stc.driver;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import stc.driver.system.Installation;

/** Does what users most often wait for, so that the JVM can archive the classes that it needs. */
public final class Rehearsal {
    private Rehearsal() {}

    /** The arguments are a source file, and a path for output. */
    public static void main(String[] arguments) {
        PrintWriter unheard = new PrintWriter(Writer.nullWriter());
        Stc stc = new Stc(new Installation(Path.of(System.getProperty("stc.home"))), unheard, unheard);
        stc.run("run", arguments[0]);
        stc.run("compile", "--library", "-O0", arguments[0], "-o", arguments[1]);
    }
}
