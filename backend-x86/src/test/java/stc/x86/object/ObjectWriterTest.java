package stc.x86.object;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.ir.object.Relocation.Type.ABSOLUTE;
import static stc.ir.object.Relocation.Type.CALL;
import static stc.ir.object.Relocation.Type.RELATIVE;
import static stc.ir.object.Relocation.Type.THREAD_LOCAL;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.ir.Position;
import stc.ir.Target;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.x86.dwarf.SourceFiles;
import stc.x86.object.MachineCode.FrameState;
import stc.x86.object.MachineCode.Mark;
import stc.x86.object.MachineCode.SavedRegister;

/** Has the system's linker, unwinder and DWARF readers judge an object whose code means the same on both machines. */
class ObjectWriterTest {
    private static final Position OUTER = new Position("Point>>@", "shapes.st", 300, null);
    private static final Position INLINED = new Position("Object>>yourself", "library/Kernel/Object.st", 7, OUTER);
    private static final String HOST = """
            #include <execinfo.h>
            #include <stdio.h>
            extern struct { char *address; int distance, thread_offset; } table;
            extern char zeros[100000];
            _Thread_local int local;
            void entry(void);
            static int depth;
            void callback(void) { void *frames[20]; depth = backtrace(frames, 20); }
            int main(void) {
                callback();
                int direct = depth;
                entry();
                printf("%s %s %d %d %d\\n", table.address, (char *)&table.distance + table.distance, zeros[99999],
                       (char *)__builtin_thread_pointer() + table.thread_offset == (char *)&local, depth - direct);
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void linksRunsAndUnwinds(Layout layout) throws Exception {
        link(layout);
        assertEquals("bc c 0 1 2\n", run("./program"));
        assertTrue(Files.size(folder.resolve("object.o")) < 10_000, "zeros take no room");
        assertTrue(run("nm", "program").contains(" t Point>>@\n"));
        assertFalse(run("readelf", "-lW", "program").contains("RWE"), "the stack is not executable");
    }

    @ParameterizedTest
    @EnumSource
    void describesLinesAndInlinedCalls(Layout layout) throws Exception {
        link(layout);
        assertEquals(
                "Object>>yourself\n/stc/library/Kernel/Object.st:7\nPoint>>@\n/project/shapes.st:300\n",
                run("addr2line", "-fi", "-j", ".text", "-e", "object.o", "6"));
        String dump = run("readelf", "--all", "--debug-dump", "object.o");
        assertEquals(layout == Layout.WORD64, dump.contains("X86_64_UNWIND"));
        assertFalse(dump.contains("Warning") || dump.contains("Error"), dump);
    }

    private void link(Layout layout) throws Exception {
        int word = layout.wordSize();
        ObjectWriter writer = new ObjectWriter(
                new Target("test", layout, List.of(), false, ""),
                new SourceFiles(Path.of("/project"), Path.of("/stc/library")));
        writer.add(caller("Point>>@", false, "callback", word));
        writer.add(caller("entry", true, "Point>>@", word));
        writer.add(new Data("text", Data.Section.CONSTANT, false, 1, hex("61626300"), List.of()));
        writer.add(new Data("zeros", Data.Section.ZEROED, true, 8, ByteBuffer.allocate(100_000), List.of()));
        List<Relocation> places = List.of(
                new Relocation(0, ABSOLUTE, "text", 1),
                new Relocation(word, RELATIVE, "text", 2),
                new Relocation(word + 4, THREAD_LOCAL, "local", 0));
        writer.add(new Data("table", Data.Section.CONSTANT, true, word, ByteBuffer.allocate(word + 8), places));
        ByteBuffer object = writer.finish();
        byte[] bytes = new byte[object.limit()];
        object.get(bytes);
        Files.write(folder.resolve("object.o"), bytes);
        Files.writeString(folder.resolve("host.c"), HOST);
        String pie = word == 8 ? "-pie" : "-no-pie";
        assertEquals("", run("cc", "-m" + layout.wordBits(), pie, "host.c", "object.o", "-o", "program"));
    }

    /** Pushes the frame pointer and two more words, calls, and returns. */
    private static MachineCode caller(String name, boolean exported, String callee, int word) {
        int stackPointer = word == 8 ? 7 : 4;
        List<SavedRegister> saved = List.of(new SavedRegister(word == 8 ? 6 : 5, 2 * word));
        return new MachineCode(
                name,
                exported,
                exported ? Position.NONE : OUTER,
                16,
                hex("555050" + "e800000000" + "58585dc3"),
                List.of(new Relocation(4, CALL, callee, -4)),
                List.of(new Mark(3, INLINED), new Mark(8, OUTER)),
                List.of(new Mark(8, INLINED)),
                List.of(
                        new FrameState(3, stackPointer, 4 * word, saved),
                        new FrameState(11, stackPointer, word, List.of())),
                0,
                List.of());
    }

    private static ByteBuffer hex(String digits) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(digits));
    }

    private String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
