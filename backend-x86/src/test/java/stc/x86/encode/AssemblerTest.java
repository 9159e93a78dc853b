package stc.x86.encode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.ir.object.Relocation;
import stc.x86.Disassembler;
import stc.x86.Disassembler.Line;
import stc.x86.X86Target;

class AssemblerTest {
    @ParameterizedTest
    @EnumSource
    void jumpsAreShortExactlyWhenTheyCanBe(X86Target target) {
        Disassembler disassembler = new Disassembler(target);
        for (Flags flags : Flags.values()) {
            for (int distance = 120; distance <= 130; distance++) {
                Assembler assembler = new Assembler(target.is64Bit());
                Label end = new Label();
                assembler.jumpIf(flags, end);
                Label start = assembler.here();
                fill(assembler, distance);
                assembler.bind(end);
                assembler.jump(start);

                List<Line> lines = disassembler.decode(assembler.finish());

                int forward = distance <= 127 ? 2 : 6;
                String mnemonic = "j" + flags.name().toLowerCase(Locale.ROOT);
                assertEquals(
                        new Line(0, forward, mnemonic + " 0x" + Integer.toHexString(forward + distance)), lines.get(0));
                assertEquals(
                        new Line(forward + distance, distance <= 126 ? 2 : 5, "jmp " + forward),
                        lines.get(lines.size() - 1));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void paddingOfEveryLengthDoesNothing(X86Target target) {
        for (int used = 1; used < 32; used++) {
            Assembler assembler = new Assembler(target.is64Bit());
            fill(assembler, used);
            assembler.align(32);
            assembler.call("f");
            assembler.jump("g");

            List<Line> lines = new Disassembler(target).decode(assembler.finish());

            List<Line> padding = lines.subList(used, lines.size() - 2);
            assertTrue(padding.stream().allMatch(line -> line.text().startsWith("nop")), padding::toString);
            assertEquals(
                    List.of(new Line(32, 5, "call 0x25"), new Line(37, 5, "jmp 0x2a")),
                    lines.subList(lines.size() - 2, lines.size()));
            assertEquals(
                    new Relocation(33, Relocation.Type.CALL, "f", -4),
                    assembler.relocations().get(0));
        }
    }

    @Test
    void aRelativeAddendSpansTheImmediateAfterIt() {
        Assembler assembler = new Assembler(true);
        assembler.emit(Opcode.CMP, Size.B64, Address.of("global", 16), Immediate.of(1000));
        assembler.finish();

        assertEquals(List.of(new Relocation(3, Relocation.Type.RELATIVE, "global", 8)), assembler.relocations());
    }

    @Test
    void aBreakpointAtAJumpsTargetIsPastThePaddingThatTheJumpSkips() {
        Assembler assembler = new Assembler(true);
        fill(assembler, Assembler.WINDOW - 2);
        assembler.keepJumpsInWindows(true);
        Label target = new Label();
        assembler.bind(target);
        Label line = assembler.here();
        assembler.call("f");
        assembler.finish();

        assertEquals(Assembler.WINDOW, assembler.offsetOf(target));
        assertEquals(Assembler.WINDOW, assembler.offsetOf(line));
    }

    private static void fill(Assembler assembler, int bytes) {
        for (int i = 0; i < bytes; i++) {
            assembler.emit(Opcode.RET, Size.B32);
        }
    }
}
