package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import stc.frontend.syntax.Skimmer;

class SkimmerTest {
    @Test
    void anEntryIsUnfinishedWhileSomethingIsOpen() {
        for (String entry : List.of("[:a |", "#(1 (2)", "[#( ] )", "#[1", "'it''s", "{$}")) {
            assertTrue(Skimmer.isUnfinished(entry), entry);
        }
    }

    @Test
    void bracketsInLiteralsOpenNothing() {
        for (String entry : List.of("#( [ )", "#(a ({ $( ) ')')", "[#( [ )]", "$[", "\"(\"", "] [")) {
            assertFalse(Skimmer.isUnfinished(entry), entry);
        }
    }
}
