package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.frontend.ast.Node;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;

class MethodSyntaxTest {
    private Sources sources;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        sources = new Sources(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", quoteCharacter = '`', textBlock = """
            007 is 7
            -16r1F is -31
            16r-1F is -31
            16rff is 255
            36rZZ is 1295
            1_000_000 is 1000000
            123456789012345678901234567890 is 123456789012345678901234567890
            2e3 is 2000
            2r101e2 is 20
            5e-2 is 0.05
            1.5d3 is 1500.0
            -0.0 is -0.0
            2r1.1e1 is 3.0
            3r0.1 is 0.3333333333333333
            4.9e-324 is 4.9e-324
            1.50s2 is 3/2s2
            -0.25s is -1/4s2
            3s is 3/1s0
            $' is $'
            $] is $]
            $<16r41> is $A
            $😀 is $😀
            'it''s ]' is 'it''s ]'
            `#at:put:` is #at:put:
            `#'two words'` is #'two words'
            `#->` is #'->'
            `#[0 16rFF]` is #[0 255]
            `#(a at:put: + 1-2 - 3 (nil) #(true) #nil #[1] $) "c" . [)` is #(#a #at:put: #'+' 1 -2 #'-' 3 #(nil) #(true) #nil #[1] $) #'.' #'[')
            """)
    void literals(String source, String printed) {
        assertEquals("return, literal " + printed, tree("^" + source));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", quoteCharacter = '`', textBlock = """
            1 max: 2 + 3 abs is send max:, literal 1, send +, literal 2, send abs, literal 3
            1 + 2 * 3 is send *, send +, literal 1, literal 2, literal 3
            x-1 is send -, argument x, literal 1
            x--1 is send -, argument x, literal -1
            3@-2 is send @, literal 3, literal -2
            3sqrt is send sqrt, literal 3
            2raisedTo: 3 is send raisedTo:, literal 2, literal 3
            1.x is literal 1, argument x
            |a b| a:=b:=x is assign temporary a, assign temporary b, argument x
            |a| a _ x is assign temporary a, argument x
            [:a:b|a|b] is block :a :b, send |, argument a, argument b
            [:a || t | -1] is block :a | t |, literal -1
            [:a] is block :a
            [:x | x]. x is block :x, argument x, argument x
            ||.. {1. 2.}.. is brace, literal 1, literal 2
            x abs sign; + 1; abs abs is cascade, send abs, argument x, send sign, cascade receiver, send +, cascade receiver, literal 1, send abs, send abs, cascade receiver
            ^super is return, self
            thisContext is thisContext
            1 max: x :: abs is send abs, send max:, literal 1, argument x
            """)
    void expressions(String source, String tree) {
        assertEquals(tree, tree(source));
    }

    @ParameterizedTest
    @ValueSource(strings = {"##([1] value)", "`[1] value`"})
    void aCompileTimeConstantIsEvaluatedOnFirstUse(String source) {
        assertEquals(
                "send ifNil:, top level constant, block, assign top level constant, send value, block, send value, block, literal 1",
                tree(source));
    }

    @Test
    void everyMessageOfACascadeToSuperIsASuperSend() {
        Node.Cascade cascade = (Node.Cascade)
                method("super hash; size; class name").body().statements().get(0);
        assertTrue(cascade.messages().get(0).isSuper());
        assertTrue(cascade.messages().get(1).isSuper());
        assertFalse(cascade.messages().get(2).isSuper());
    }

    @Test
    void pragmasMayStandOnEitherSideOfTheTemporaries() {
        MethodDef method = method("<one> <category: 'tools'> | t | <two: -1 three: #(a) four: true> ^t");
        assertEquals("tools", method.protocol());
        assertEquals(
                "pragma one, pragma two:three:four: -1 #(#a) true, return, temporary t",
                tree(method.sourceText().substring(5)));
    }

    @Test
    void aMethodKnowsItsTextAndEachNodeItsLine() {
        MethodDef method = method("\n  x\n    abs");
        assertEquals("m: x \n  x\n    abs", method.sourceText());
        assertEquals(3, method.body().statements().get(0).position().line());
    }

    @Test
    void binarySelectorsThatLookLikePunctuationCanBeDefined() {
        Sources.Loaded loaded = sources.of("Object subclass: A [ | a | | b [ ] < b [ ] >> b [ ] class [ ] ]")
                .cleanly();
        assertEquals(
                List.of("|", "<", ">>", "class"),
                loaded.classNamed("A").methods(Side.INSTANCE).stream()
                        .map(MethodDef::selector)
                        .toList());
    }

    private MethodDef method(String body) {
        return load(body).method("A", Side.INSTANCE, "m:");
    }

    private String tree(String body) {
        return load(body).tree("A", "m:");
    }

    private Sources.Loaded load(String body) {
        return sources.of("Object subclass: A [ m: x [ " + body + " ] ]").cleanly();
    }
}
