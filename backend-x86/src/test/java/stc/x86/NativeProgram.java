package stc.x86;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import stc.ir.Function;
import stc.x86.object.ObjectWriter;

/** Links generated functions with a C program, and runs it. */
final class NativeProgram {
    private NativeProgram() {}

    /** Answers the lines that the program prints. */
    static List<String> run(X86Target target, List<Function> functions, String cSource, Path folder)
            throws IOException, InterruptedException {
        CodeGenerator generator = new CodeGenerator(target, true);
        ObjectWriter writer = new ObjectWriter(target.description(), null);
        for (Function function : functions) {
            function.export();
            writer.add(generator.generate(function));
        }
        generator.thunks().forEach(writer::add);
        generator.constants().forEach(writer::add);
        ByteBuffer object = writer.finish();
        byte[] bytes = new byte[object.limit()];
        object.get(0, bytes);
        Files.write(folder.resolve("generated.o"), bytes);
        Files.writeString(folder.resolve("main.c"), cSource);

        List<String> command = new ArrayList<>(List.of("cc", "-O1", "-msse2", "-mfpmath=sse", "main.c", "generated.o"));
        command.addAll(target.description().compilerFlags());
        command.add(target.description().positionIndependent() ? "-pie" : "-no-pie");
        execute(command, folder);
        return execute(List.of("timeout", "60", "./a.out"), folder);
    }

    private static List<String> execute(List<String> command, Path folder) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        List<String> output = process.inputReader().lines().toList();
        assertEquals(
                0, process.waitFor(), () -> command + " failed after " + output.size() + " lines: " + tail(output));
        return output;
    }

    private static List<String> tail(List<String> lines) {
        return lines.subList(Math.max(0, lines.size() - 10), lines.size());
    }
}
