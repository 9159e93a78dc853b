package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.frontend.Sources.Loaded;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.Side;

class ResolutionTest {
    private Sources sources;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        sources = new Sources(folder);
    }

    @Test
    void eachKindOfNameIsBound() {
        Loaded loaded = sources.of("""
                SharedPool subclass: Pool [ Limit := 3 ]
                Object subclass: A [ | field | <import: Pool> Count := nil. ]
                A subclass: B [ m [ {field. Count. Limit. A. Transcript. Later} ] ]
                Smalltalk at: #Later put: 1
                """).cleanly();
        assertEquals(
                "brace, instance variable field, class variable Count, class variable Limit, class A,"
                        + " global instance Transcript, undefined global Later",
                loaded.tree("B", "m"));
    }

    @Test
    void aUsersClassHidesTheLibrarysFromTheUserOnly() {
        Loaded loaded = sources.of("Association subclass: Association [ ] Association extend [ m [ ] ]")
                .cleanly();
        ClassDef libraryClass = loaded.program().libraryClass("Association");
        assertSame(libraryClass, loaded.classNamed("Association").superclass());
        assertFalse(loaded.program().isGlobal(libraryClass));
        assertFalse(loaded.method("Association", Side.INSTANCE, "m").owner().isLibrary());
        List<Binding> named = new ArrayList<>();
        Nodes.forEach(loaded.method("Object", Side.INSTANCE, "->").body().statements(), node -> {
            if (node instanceof Node.Variable variable) {
                named.add(variable.binding());
            }
        });
        assertTrue(named.contains(new Binding.ClassRef(libraryClass)));
    }

    @Test
    void aUserMayReuseTheNameOfALibraryClassesVariable() {
        Loaded loaded = sources.of("Error subclass: A [ | tag | m [ tag ] ]").cleanly();
        Node.Variable use = (Node.Variable)
                loaded.method("A", Side.INSTANCE, "m").body().statements().get(0);
        assertEquals(
                new Binding.Field(new InstanceVariable("tag", loaded.classNamed("A"), Side.INSTANCE)), use.binding());
    }

    @Test
    void aUsersMethodReplacesTheLibrarys() {
        Loaded loaded = sources.of("Object extend [ yourself [ ^1 ] ]").cleanly();
        assertEquals("return, literal 1", loaded.tree("Object", "yourself"));
        assertFalse(loaded.method("Object", Side.INSTANCE, "yourself").isLibrary());
    }

    @Test
    void aMethodForWideStringsWinsOverOneForByteStrings() {
        Loaded loaded = sources.of("""
                WideString extend [ a [ 1 ] ]
                ByteString extend [ a [ 2 ] b [ 2 ] c [ 2 ] ]
                String extend [ a [ 3 ] b [ 3 ] ]
                """).cleanly();
        assertEquals(
                List.of("literal 1", "literal 3", "literal 2"),
                List.of(loaded.tree("String", "a"), loaded.tree("String", "b"), loaded.tree("String", "c")));
    }

    @Test
    void startUpRunsInitialisersThenInitializeThenStatements() {
        Loaded loaded = sources.file("b.st", "2. A subclass: B [ Y := 20. B class >> initialize [ ] ]")
                .file("a.st", "Object subclass: A [ <import: P> X := 10. A class >> initialize [ ] ] 1. ")
                .file("p.st", "SharedPool subclass: P [ P class >> initialize [ ] ]")
                .evaluating("3")
                .load("b.st", "a.st", "p.st", "a.st")
                .cleanly();
        assertEquals(
                List.of(
                        "assign class variable X, literal 10",
                        "assign class variable Y, literal 20",
                        "send initialize, class P",
                        "send initialize, class A",
                        "send initialize, class B",
                        "literal 2",
                        "literal 1",
                        "literal 3"),
                loaded.startUp());
    }

    @Test
    void aTopLevelVariableIsATemporaryUnlessScriptsShareIt() {
        assertEquals(
                List.of("assign temporary own, assign top level shared, literal 1", "top level shared"),
                sources.of("| own | own := shared := 1. Eval [ shared ]")
                        .cleanly()
                        .startUp());
    }

    @Test
    void theGnuDialectGuardsEachStatementAndLeavesAnExplicitInitializeAlone() {
        String guard = "send runStatement:, class Runtime, block, ";
        assertEquals(
                List.of(guard + "send stdout, class Stdio", guard + "send initialize, class A"),
                sources.gnu()
                        .of("Object subclass: A [ A class >> initialize [ ] ] stdout. A initialize")
                        .cleanly()
                        .startUp());
    }

    @Test
    void namesAreLookedUpFromTheirNamespaceOutwards() {
        Loaded loaded = sources.of("""
                Object subclass: K [ ]
                Namespace current: N [
                    K subclass: K [ m [ {K. Smalltalk.K. Inner.K. Size} ] ]
                    Namespace current: Inner [ Object subclass: K [ ] ]
                ]
                N at: #Size put: 3
                """).cleanly();
        assertSame(loaded.classNamed("K"), loaded.classNamed("N.K").superclass());
        assertEquals(
                "brace, class N.K, class K, class N.Inner.K, send at:, undefined global N, literal #Size",
                loaded.tree("N.K", "m"));
    }

    @Test
    void traitStateFollowsTheClassesOwnAndComesOnce() {
        Loaded loaded = sources.of("""
                Trait named: T [ | t | T class [ | c | ] ]
                Trait named: U uses: T [ | u | ]
                Object subclass: A uses: U + T [ | a | m [ t ] ]
                A subclass: B uses: T [ | b | ]
                """).cleanly();
        assertEquals(List.of("a", "u", "t", "b"), names(loaded.classNamed("B").allInstanceVariables(Side.INSTANCE)));
        List<String> classSide = names(loaded.classNamed("B").allInstanceVariables(Side.CLASS));
        assertEquals(
                names(loaded.classNamed("Class").allInstanceVariables(Side.INSTANCE))
                        .size(),
                classSide.lastIndexOf("c"));
    }

    private static List<String> names(List<InstanceVariable> variables) {
        return variables.stream().map(InstanceVariable::name).toList();
    }
}
