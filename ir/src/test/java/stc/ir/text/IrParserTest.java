package stc.ir.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.ir.Access;
import stc.ir.Callee;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.IrVerifier;

class IrParserTest {
    private static final String EVERY_FORM = """
            function "Foo>>\\\\\\\\ \\"x\\"\\n" (oop, double)
            b0:
              v0:oop = param #0
              v9:double = const_double #-1.5E-300
              v2:word = load "u8*4" #-1 v0, v0
              store "double" #7 v9, v0
              is_class "not {SmallInteger 99}" v0 -> b7, b2 likely second
            b7: cold from b0
              v4:oop = call "preserving stc_allocate" v2
              v5:oop = send "at:put:" v4, v0, v0
              jump -> b2
            b2: from b7, b0
              v3:oop = phi v5, v0
              return v3
            """;

    @Test
    void printsWhatItRead() {
        Function function = IrParser.parse(EVERY_FORM);
        IrVerifier.verify(function);
        assertEquals(EVERY_FORM, IrPrinter.print(function));
    }

    @Test
    void readsNamesAndAttributesAsValues() {
        Function function = IrParser.parse(EVERY_FORM);
        assertEquals("Foo>>\\\\ \"x\"\n", function.name());
        assertEquals(
                new Access(Access.Width.U8, 4), function.entry().body().get(2).attribute());
        assertEquals(
                ClassSet.of(1, 99).complement(), function.entry().terminator().attribute());
        assertEquals(
                Callee.preserving("stc_allocate"),
                function.blocks().get(1).body().get(0).attribute());
    }

    @Test
    void findsPredecessorsThatAreNotListed() {
        Function function = IrParser.parse("function \"f\" ()\n; comment\nb0:\n jump -> b1\n\nb1:\n return");
        assertEquals(List.of(function.entry()), function.blocks().get(1).predecessors());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return v1                                  | line 3: v1 is not defined
            jump -> b4                                 | line 3: b4 is not defined
            v1 = const                                 | line 3: cannot read 'v1 = const'
            return / return                            | line 4: b0 has ended already
            v1:oop = const #1 / v1:oop = const #2      | line 4: the number 1 is defined twice
            jump -> b1 / b1: from b1 / return          | line 4: the predecessors are [b0]
            """)
    void namesTheLineOfAFault(String body, String message) {
        String text = "function \"f\" ()\nb0:\n" + body.replace('/', '\n');
        assertEquals(
                message,
                assertThrows(IllegalArgumentException.class, () -> IrParser.parse(text))
                        .getMessage());
    }
}
