package stc.x86;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.x86.encode.Register;

class X86TargetTest {
    @ParameterizedTest
    @CsvSource({
        "X86_64, DX, 1",
        "X86_64, SP, 7",
        "X86_64, R15, 15",
        "X86_64, XMM0, 17",
        "X86_64, XMM15, 32",
        "I386, DX, 2",
        "I386, SP, 4",
        "I386, XMM7, 28"
    })
    void registersHaveTheNumbersOfTheProcessorSupplement(X86Target target, Register register, int number) {
        assertEquals(number, target.dwarfNumber(register));
    }
}
