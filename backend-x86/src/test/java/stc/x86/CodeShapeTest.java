package stc.x86;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import stc.ir.text.IrParser;

/** Pins the instructions that a few typical functions become. Padding and jump targets are left out. */
class CodeShapeTest {
    @Test
    void aGuardedAccessorFoldsItsLoadsAndMakesAFrameOnlyToFail() {
        assertCode(X86Target.X86_64, """
                function "accessor" (oop)
                b0:
                  v0:oop = param #0
                  v1:word = const #7
                  v2:word = load "u32" #-1 v0
                  branch "equal" v2, v1 -> b1, b2 likely first
                b1:
                  v3:oop = load "word" #7 v0
                  return v3
                b2:
                  v4:oop = call "slow" v0
                  return v4
                """, """
                cmp dword ptr [rdi - 1], 7
                jne
                mov rax, qword ptr [rdi + 7]
                ret
                push rbp
                mov rbp, rsp
                call
                pop rbp
                ret
                """);
    }

    @Test
    void aLoopTestsAtItsEndAndUndoesAnOverflowOutOfLine() {
        assertCode(X86Target.X86_64, """
                function "sum" (oop, oop)
                b0:
                  v0:oop = param #0
                  v1:oop = param #1
                  v2:oop = const #0
                  v3:oop = const #8
                  jump -> b1
                b1: from b0, b3
                  v4:oop = phi v2, v8
                  v5:oop = phi v2, v7
                  branch "less" v4, v1 -> b2, b5
                b2:
                  v6:oop = load "word" #15 v0, v4
                  v7:oop = add_checked v5, v6 -> b3, b4 likely first
                b3:
                  v8:oop = add v4, v3
                  jump -> b1
                b4:
                  v9:oop = call "overflow" v5, v6
                  return v9
                b5:
                  return v5
                """, """
                xor eax, eax
                xor ecx, ecx
                cmp rax, rsi
                jge
                mov rdx, qword ptr [rdi + rax + 0xf]
                add rcx, rdx
                jo
                add rax, 8
                cmp rax, rsi
                jl
                mov rax, rcx
                ret
                sub rcx, rdx
                push rbp
                mov rbp, rsp
                mov rdi, rcx
                mov rsi, rdx
                call
                pop rbp
                ret
                """);
    }

    @Test
    void aCdeclLeafReadsItsArgumentsWhereTheyLie() {
        assertCode(X86Target.I386, """
                function "difference" (word, word)
                b0:
                  v0:word = param #0
                  v1:word = param #1
                  v2:word = sub v0, v1
                  return v2
                """, """
                mov eax, dword ptr [esp + 4]
                sub eax, dword ptr [esp + 8]
                ret
                """);
    }

    private static void assertCode(X86Target target, String ir, String expected) {
        var code = new CodeGenerator(target, true).generate(IrParser.parse(ir)).code();
        String actual = new Disassembler(target)
                .decode(code).stream()
                        .map(line -> line.text().replaceFirst("^(j\\w+|call) (0x)?\\p{XDigit}+$", "$1") + "\n")
                        .filter(text -> !text.startsWith("nop"))
                        .collect(Collectors.joining());
        assertEquals(expected, actual);
    }
}
