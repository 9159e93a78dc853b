package stc.traits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.frontend.Dialect;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;
import stc.frontend.source.Diagnostic;
import stc.frontend.source.Diagnostics;

class LookupTest {
    private static final String TRAITS = """
            Trait named: T [ m [ ] t [ ] T class >> make [ ] ]
            Trait named: U [ m [ ] ]
            Trait named: OfT uses: T [ ]
            Trait named: Torn uses: T + U [ ]
            Trait named: Needs [ m [ ^self explicitRequirement ] n [ self requirement ] ]
            Object subclass: Base [ m [ ] ]
            """;

    private final Diagnostics diagnostics = new Diagnostics();

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            T                  ; m     ; T>>m in A
            T - {#m}           ; m     ; Base>>m in Base
            (T + U) - {#m}     ; m     ; Base>>m in Base
            T + (U - {#m})     ; m     ; T>>m in A
            T + U - {#m}       ; m     ; T>>m in A
            T + U @ {#x -> #m} - {#m}; x; U>>m in A
            T + U              ; m     ; conflict of [T>>m, U>>m]
            Torn               ; m     ; conflict of [T>>m, U>>m]
            T + OfT            ; m     ; T>>m in A
            T @ {#x -> #m} - {#m}; x   ; T>>m in A
            T @ {#x -> #m} - {#x}; x   ; missing
            Needs              ; m     ; Base>>m in Base
            Needs              ; n     ; Needs>>n in A
            Needs + U          ; m     ; U>>m in A
            T                  ; make  ; missing
            """)
    void compositions(String composition, String selector, String expected) {
        Program program = load(TRAITS + "Base subclass: A uses: " + composition + " [ ] A subclass: B [ ]");
        assertEquals(expected, describe(new Lookup(program).find(named(program, "B"), Side.INSTANCE, selector)));
    }

    @Test
    void aClassesOwnMethodWinsAndSuperSkipsItsTraits() {
        Program program = load(TRAITS + "Base subclass: A uses: T + U [ m [ ] ]");
        Lookup lookup = new Lookup(program);
        assertEquals("A>>m in A", describe(lookup.find(named(program, "A"), Side.INSTANCE, "m")));
        assertEquals("Base>>m in Base", describe(lookup.findAbove(named(program, "A"), Side.INSTANCE, "m")));
    }

    @Test
    void theClassSideHasTheTraitsAndThenTheMethodsOfClass() {
        Program program = load(TRAITS + "Base subclass: A uses: OfT [ ]");
        Lookup lookup = new Lookup(program);
        assertEquals("T class>>make in A", describe(lookup.find(named(program, "A"), Side.CLASS, "make")));
        assertEquals("Behavior>>new in Behavior", describe(lookup.find(named(program, "A"), Side.CLASS, "new")));
    }

    @Test
    void conflictsUnmetRequirementsAndIdleAliasesAreWarnings() {
        Program program = load(TRAITS + "Base subclass: A uses: T + Needs + (U @ {#a -> #b}) [ ]");
        TraitCheck.run(program, new Lookup(program), diagnostics);
        assertEquals(
                List.of(
                        "U has no method #b to give an alias",
                        "#m in A is a conflict between T>>m and U>>m; define it, or exclude all but one",
                        "A does not define the requirement Needs>>n"),
                diagnostics.all().stream().map(Diagnostic::message).toList());
    }

    @Test
    void takingTheFirstMethodOfTheRewrittenCompositionAgreesWithLookup() {
        Random random = new Random(1);
        List<String> selectors = List.of("a", "b", "c", "d");
        StringBuilder source = new StringBuilder("Trait named: T0 [ a [ ] ]\n");
        int count = 200;
        for (int i = 1; i < count; i++) {
            source.append("Trait named: T" + i + " uses: " + term(random, i) + " + " + term(random, i) + " [ ");
            source.append(selectors.get(random.nextInt(4))
                    + (random.nextBoolean() ? " [ ] ]\n" : " [ self requirement ] ]\n"));
            source.append((i > 1 ? "C" + (i - 1) : "Object") + " subclass: C" + i + " uses: T" + i + " + "
                    + term(random, i) + " [ ]\n");
        }
        Program program = load(source.toString());
        Lookup lookup = new Lookup(program);
        for (int i = 1; i < count; i++) {
            ClassDef user = named(program, "C" + i);
            for (String selector : selectors) {
                MethodDef expected = lookup.findIn(user, Side.INSTANCE, selector) instanceof Answer.Found found
                        ? found.method()
                        : null;
                assertEquals(expected, firstFound(lookup, user, selector), user + ">>" + selector);
            }
        }
    }

    private static String term(Random random, int traitCount) {
        char alias = (char) ('a' + random.nextInt(4));
        char original = (char) ('a' + random.nextInt(4));
        String trait = "T" + random.nextInt(traitCount);
        return switch (random.nextInt(3)) {
            case 0 -> trait;
            case 1 -> "(" + trait + " - {#" + original + "})";
            default -> "(" + trait + " @ {#" + alias + " -> #" + original + "})";
        };
    }

    /** The walk that the runtime makes. */
    private static @Nullable MethodDef firstFound(Lookup lookup, ClassDef definition, String selector) {
        MethodDef found = definition.method(Side.INSTANCE, selector);
        for (TraitUse use : lookup.composition(definition, Side.INSTANCE).uses()) {
            if (found == null
                    && (use.aliases().containsKey(selector) || !use.exclusions().contains(selector))) {
                found = firstFound(lookup, use.trait(), use.aliases().getOrDefault(selector, selector));
            }
        }
        return found;
    }

    private Program load(String source) {
        LoadOptions options = new LoadOptions(
                Path.of("../library"), Dialect.PHARO, StandardCharsets.UTF_8, List.of(), List.of(source));
        Program program = Frontend.load(List.of(), options, diagnostics);
        assertEquals(List.of(), diagnostics.all());
        return program;
    }

    private static ClassDef named(Program program, String name) {
        return Objects.requireNonNull(program.classNamed(name));
    }

    private static String describe(Answer answer) {
        if (answer instanceof Answer.Found found) {
            return found.method() + " in " + found.user();
        }
        return answer instanceof Answer.Conflict conflict ? "conflict of " + conflict.methods() : "missing";
    }
}
