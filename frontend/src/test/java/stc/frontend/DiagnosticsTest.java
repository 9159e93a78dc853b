package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.frontend.source.Diagnostic;
import stc.frontend.source.SourceFile;

class DiagnosticsTest {
    private Sources sources;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        sources = new Sources(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            3 + . => 1:5: error: expected an expression, but found '.'
            3 + => 1:4: error: expected an expression, but the code ends here
            (3 + 4. => 1:7: error: expected ')' to close the '(' on line 1, but found '.'
            [3 + 4 => 1:1: error: this '[' is never closed
            {1. 2 => 1:1: error: this '{' is never closed
            3 + 4) => 1:6: error: this ')' closes nothing
            3 4 => 1:3: error: expected '.' or a message, but found '4'
            3; abs => 1:2: error: a cascade must follow a message
            3 abs; . => 1:8: error: expected a message after ';', but found '.'
            [:a a] => 1:5: error: expected '|' after the block's arguments, but found 'a'
            1 + 'abc => 1:5: error: this string is never closed
            1 "abc => 1:3: error: this comment is never closed
            3 § 4 => 1:3: error: the character U+00A7 cannot be used here
            2r102 => 1:1: error: '2' is not a digit in radix 2
            40r1 => 1:1: error: a radix must be from 2 to 36
            1e999999999999 => 1:1: error: an exponent or scale may be at most 20000
            1 + #[256] => 1:7: error: a byte array holds only integers from 0 to 255
            Object subclass: A [ m [ 'a ] ] => 1:26: error: this string is never closed
            Object subclass: A [ m [ ] => 1:20: error: this '[' is never closed
            Object subclass: A [ | total | m [ ^totl ] ] => 1:37: error: the variable 'totl' is not declared; did you mean 'total'?
            count := 1. cuont => 1:13: error: the variable 'cuont' is not declared; did you mean 'count'?
            Object subclass: A [ m: x [ x := 1 ] ] => 1:29: error: 'x' cannot be assigned, because it is an argument
            Object := 1 => 1:1: error: 'Object' cannot be assigned, because it is a class
            self := 1 => 1:1: error: 'self' cannot be assigned, because it is a constant
            [:a :a | ] => 1:6: error: 'a' is declared twice
            [| nil | ] => 1:4: error: 'nil' cannot be the name of a variable
            Objetc subclass: A [ ] => 1:1: error: the superclass Objetc of A is not defined; did you mean 'Object'?
            Strign extend [ ] => 1:1: error: there is no class Strign to extend; did you mean 'String'?
            B subclass: A [ ] A subclass: B [ ] => 1:19: error: a cycle: B inherits from itself, through A
            Object subclass: A [ ] Object subclass: A [ ] => 1:41: error: A is already defined at a.st:1:18
            Object subclass: A [ m [ ] m [ ] ] => 1:28: error: A>>m is already defined at a.st:1:22
            Object subclass: A [ | a a | ] => 1:26: error: the instance variable 'a' is declared twice
            Object extend [ | a | ] => 1:19: error: the instance variable 'a' cannot be added to a library class
            SmallInteger extend [ + x [ ] ] => 1:23: error: SmallInteger>>+ is a primitive, and cannot be replaced
            Float subclass: A [ ] => 1:1: error: Float cannot have the subclass A, since the compiler makes its instances
            String subclass: A [ <shape: #pointer> ] => 1:18: error: A cannot change the shape that it has
            Object subclass: A uses: Object [ ] => 1:26: error: Object is a class, not a trait
            Trait named: T uses: T [ ] => 1:22: error: a cycle: T uses itself, through T
            Trait named: T [ ] Object subclass: A uses: T @ {#a: -> #b} [ ] => 1:49: error: the alias #a: needs a selector that takes as many arguments as it does
            FileStream fileIn: 'b.st' => 1:20: error: there is no file b.st to file in
            3 abs Transcript cr => 1:7: warning: no class implements #Transcript; is a '.' missing before it?
            #() includes: 1 ifTrue: [2] => 1:5: warning: no class implements #includes:ifTrue:; to send both #includes: and #ifTrue:, use parentheses or a '.'
            3 abs ^4 => 1:7: error: a '^' must start a statement; is a '.' missing before it?
            a := #(1). a[1] => 1:13: error: brackets make a block; to get an element, send at:
            !Object methodsFor: 'a'! m ^1 !Object methodsFor: 'b'! ! => 1:39: error: the methods before this header must end with '! !'
            3 != 4 => 1:3: error: '!=' is written '~='
            [1. | a | ] => 1:5: error: temporaries must be declared before the first statement
            // note => 1:1: error: a comment goes between double quotes
            Transcript show: "hi"; cr => 1:12: error: 'show:' has no argument: double quotes make a comment, and single ones a String
            Transcript show: ‘hi’ => 1:18: error: this quote is curly; a String needs ' and a comment "
            Integer >> double ^self * 2 => 1:19: error: expected '[' to start the method, but found '^'
            3 pritnNl => 1:3: warning: no class implements #pritnNl; did you mean 'printNl'?
            Transcirpt cr => 1:1: warning: the global 'Transcirpt' is not defined; did you mean 'Transcript'?
            [^1. 2] => 1:6: warning: this statement follows a return, so never runs
            Object subclass: A [ m [ <primitive: 'add'> ] ] => 1:26: warning: only the class library has primitives, so the method's statements always run
            """)
    void oneFaultGivesOneMessage(String source, String message) {
        assertEquals(List.of("a.st:" + message), sources.of(source).messages());
    }

    @Test
    void aStatementThatRunsIntoAnAssignmentLacksAPeriod() {
        assertEquals(
                List.of("a.st:2:1: error: a '.' is missing before this assignment to 'y'"),
                sources.of("3 abs\ny := 4").messages());
    }

    @Test
    void allOfAFilesSyntaxErrorsAreReported() {
        List<String> places = sources.of("""
                Object subclass: A [
                    one [ 1 + . {2. 3 4. 5}. [6 7] value ]
                    two: [ 1 ]
                    three [ ) ]
                ]
                1 max: .
                2 printNl.
                (3.
                """).messages().stream()
                .map(message -> message.substring(0, message.indexOf(": error")))
                .toList();
        assertEquals(
                List.of("a.st:2:15", "a.st:2:23", "a.st:2:33", "a.st:3:10", "a.st:4:13", "a.st:6:8", "a.st:8:3"),
                places);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "{", "#(", "a := ", "Namespace current: N ["})
    void deepNestingIsRefusedOnce(String opener) {
        List<String> messages = sources.of(opener.repeat(100_000)).messages();
        assertEquals(1, messages.size());
        assertTrue(messages.get(0).endsWith("error: this is nested more than 256 deep"), messages.get(0));
    }

    @Test
    void longChainsAreRefusedButLongSequencesAreNot() {
        assertTrue(sources.of("1" + " + 1".repeat(100_000)).messages().get(0).contains("more than 1000 messages"));
        sources.of("{" + "1 + 1. ".repeat(20_000) + "} size" + "; size".repeat(20_000))
                .cleanly();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '`', textBlock = """
            [ ~ :_ ~ | 1] ~ 255 ~ there cannot be more than 255 arguments
            Object extend [ ~ a: _ ~ [ ] ] ~ 255 ~ there cannot be more than 255 arguments
            `#(` ~ 1 ~ ) ~ 1000000 ~ this literal has more than 1,000,000 elements
            `#[` ~ 1 ~ ] ~ 1000000 ~ this literal has more than 1,000,000 elements
            Eval [ ~ 1. ~ ] ~ 1000000 ~ this code has more than 1,000,000 expressions and messages; split it into methods
            """)
    void aLimitMayBeReachedButNotPassed(String start, String part, String end, int limit, String message) {
        sources.of(start + (" " + part).repeat(limit) + end).cleanly();
        List<String> messages =
                sources.of(start + (" " + part).repeat(limit + 1) + end).messages();
        assertEquals(1, messages.size());
        assertTrue(messages.get(0).endsWith("error: " + message), messages.get(0));
    }

    @Test
    void layersOfSharedTraitsAreRefusedWhenTheirPathsMultiply() {
        StringBuilder source = new StringBuilder("Trait named: A0 [ ] Trait named: B0 [ ]\n");
        for (int layer = 1; layer <= 9; layer++) {
            sources.of(source.toString()).cleanly();
            source.append("Trait named: A%d uses: A%d + B%2$d [ ] Trait named: B%1$d uses: A%2$d + B%2$d [ ]\n"
                    .formatted(layer, layer - 1));
        }
        String message = sources.of(source.toString()).messages().get(0);
        assertTrue(message.endsWith("A9 reaches more than 1000 traits, counting each path to one"), message);
    }

    @Test
    void aScriptMayEndOnItsInterpretersLine() {
        assertEquals(List.of(), sources.of("#!/usr/bin/env stc").cleanly().startUp());
    }

    @Test
    void aControlCharacterBeforeATonelClassIsBlank() {
        sources.of("\1Class { #name : #A, #superclass : #Object }").cleanly();
    }

    @Test
    void aMissingInputAndAFolderWithoutSourceAreErrors() {
        assertEquals(
                List.of(
                        "stc: error: b.st: no such file or folder",
                        "stc: error: docs holds no Smalltalk source (.st or .cs files)"),
                sources.file("docs/README", "").load("b.st", "docs").messages());
    }

    @Test
    void theCaretStandsUnderThePlaceDespiteTabs() {
        SourceFile file = new SourceFile("a.st", "one\r\n\tx 😀 y\r\n");
        assertEquals(
                "a.st:2:6: error: no\n\tx 😀 y\n\t    ^",
                new Diagnostic(Diagnostic.Severity.ERROR, file.at(10), "no").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gnu/namespaces-and-dotted-names.st",
                "gnu/bang-syntax-file-in.st",
                "traits/class-side-chunk/Coins.st",
                "traits/composition/Ponds/TAmphibious.trait.st"
            })
    void damagedSourceNeverThrows(String name) throws IOException {
        String text = Files.readString(Path.of("../conformance/cases", name));
        String noise = "[](){}'\"$#!|.:;^<>_ \n";
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 40; round++) {
            int start = random.nextInt(text.length());
            int end = Math.min(text.length(), start + random.nextInt(8));
            String damaged =
                    text.substring(0, start) + noise.charAt(random.nextInt(noise.length())) + text.substring(end);
            refused += sources.of(damaged).messages().toString().contains("error: ") ? 1 : 0;
        }
        assertTrue(refused > 0);
    }
}
