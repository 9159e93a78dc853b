package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stc.frontend.Sources.Loaded;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Shape;
import stc.frontend.model.Side;

class FormatsTest {
    private static final String TONEL = """
            "
            A ""jar""!
            "
            Class { #name : 'Jar', #superclass : #Object, #type : #variable, #instVars : [ '#lid => Slot' ],
                #classVars : [ 'Made' ], #classInstVars : [ 'count' ], #traits : 'T - {#x}', #category : #'P-Q' }

            { #category : #'a b' }
            Jar >> open: x [ ^'é!' , lid , Made ]

            { #category : 'making' }
            Jar class >> count [ ^count ]
            """;
    private static final String CHUNKS = """
            'From Squeak'!
            Object variableSubclass: #Jar uses: T - {#x} instanceVariableNames: 'lid' classVariableNames: 'Made'
                poolDictionaries: '' category: 'P-Q'!
            !Jar commentStamp: 'a' prior: 0!
            A "jar"!!!
            !Jar methodsFor: 'a b' stamp: 'a'!
            open: x ^'é!!' , lid , Made!
            ]style[(1)f1! !
            Jar class instanceVariableNames: 'count'!
            !Jar class methodsFor: 'making'!
            count ^count! !
            !Jar reorganize!
            ('a b' open:)!
            Jar initialize!
            """;
    private static final String FLUID = """
            Object << #Jar layout: VariableLayout; traits: {T - {#x}}; slots: { #lid };
                sharedVariables: { #Made }; package: 'P-Q'!
            !Jar commentStamp: 'a' prior: 0!
            A "jar"!!!
            !Jar methodsFor: 'a b'!
            open: x ^'é!!' , lid , Made! !
            Object class << Jar class slots: { #count }!
            !Jar class methodsFor: 'making'!
            count ^count! !
            """;
    private static final String BANGS = """
            Object variableSubclass: #Jar uses: T - {#x} instanceVariableNames: 'lid' classVariableNames: 'Made'
                poolDictionaries: '' category: 'P-Q'!
            Jar comment: 'A "jar"!'! Jar class instanceVariableNames: 'count'!
            !Jar methodsFor: 'a b'!
            open: x ^'é!' , lid , Made! !
            !Jar class methodsFor: 'making'!
            count ^count!!
            """;
    private static final String BRACKETS = """
            #!/usr/bin/env gst
            Object subclass: Jar uses: T - {#x} [
                | lid |
                <shape: #pointer> <comment: 'A "jar"!'> <category: 'P-Q'>
                Made := nil.
                Jar class [ | count | ]
                open: x [ <category: 'a b'> ^'é!' , lid , Made ]
            ]
            Jar class >> count [ ^count ]
            """;

    private Sources sources;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        sources = new Sources(folder).file("T.trait.st", "Trait { #name : #T }");
    }

    @ParameterizedTest
    @ValueSource(strings = {TONEL, CHUNKS, FLUID, BANGS, BRACKETS})
    void everyFormatGivesTheSameClassHoweverItIsSaved(String text) {
        assertIsJar(sources.file("Jar.st", text).load());
        assertIsJar(
                sources.file("Jar.st", "\uFEFF" + text.replace("\n", "\r\n")).load());
        assertIsJar(sources.file("Jar.st", text.replace('\n', '\r')).load());
        assertIsJar(
                sources.file("Jar.st", text.getBytes(StandardCharsets.UTF_16)).load());
        assertIsJar(sources.file("Jar.st", text.getBytes(StandardCharsets.ISO_8859_1))
                .encoding(StandardCharsets.ISO_8859_1)
                .load());
    }

    @Test
    void fileTree() {
        assertIsJar(sources.file("P.package/Jar.class/properties.json", """
                        { "name" : "J\\u0061r", "super" : "Object", "type" : "variable", "instvars" : [ "lid" ], "pools" : [ ],
                          "classvars" : [ "Made" ], "classinstvars" : [ "count" ], "category" : "P-Q",
                          "traitcomposition" : "T - {#x}" }""")
                .file("P.package/Jar.class/README.md", "A \"jar\"!")
                .file("P.package/Jar.class/instance/open..st", "a b\nopen: x\n ^'é!' , lid , Made")
                .file("P.package/Jar.class/class/count.st", "\nmaking\ncount ^count")
                .file("P.package/monticello.meta/categories.st", "SystemOrganization addCategory: #P!")
                .load());
    }

    private static void assertIsJar(Loaded loaded) {
        ClassDef jar = loaded.cleanly().classNamed("Jar");
        assertEquals(List.of(Shape.POINTER, "A \"jar\"!", "P-Q"), List.of(jar.shape(), jar.comment(), jar.category()));
        assertEquals("[x]", jar.traits(Side.INSTANCE).get(0).exclusions().toString());
        assertEquals("a b", loaded.method("Jar", Side.INSTANCE, "open:").protocol());
        assertEquals(
                "return, send ,, send ,, literal 'é!', instance variable lid, class variable Made",
                loaded.tree("Jar", "open:"));
        MethodDef count = loaded.method("Jar", Side.CLASS, "count");
        assertEquals("count ^count", count.sourceText().replaceAll("\\s+", " "));
        assertEquals(List.of(), loaded.startUp());
    }

    @Test
    void aByteThatIsNotUtf8IsPlaced() {
        assertEquals(
                List.of(
                        "a.st:2:5: error: the byte 0xE9 is not UTF-8; name the file's encoding, as in --encoding=ISO-8859-1"),
                sources.file("a.st", "1.\r\n'café'".getBytes(StandardCharsets.ISO_8859_1))
                        .load()
                        .messages());
    }

    @Test
    void anOldFileOutIsNotGuessedAt() {
        byte[] macRoman = "'From Squeak3.0'!\r'caf\216' displayNl!".getBytes(StandardCharsets.ISO_8859_1);
        assertEquals(
                List.of(
                        "a.st:2:5: error: the byte 0x8E is not UTF-8; name the file's encoding, as in --encoding=ISO-8859-1"),
                sources.file("a.st", macRoman).load().messages());
    }

    @Test
    void whatAnImageHadAndWeLackIsOnlyAWarning() {
        Loaded loaded = sources.file("B.class.st", "Class { #name : #BaselineOfP, #superclass : #BaselineOf }")
                .file("M.class.st", "Class { #name : #M, #superclass : #Morph }\nM >> m [ ^bounds ]")
                .file("N.class.st", "Class { #name : #N, #superclass : #M }")
                .file("O.class.st", "Class { #name : #O, #superclass : #Object }\nO >> m [ ^lost -> N ]")
                .file("W.extension.st", "Extension { #name : #World }\nWorld >> m [ ]")
                .load();
        assertEquals(
                List.of(
                        "M.class.st:1:36: warning: the superclass Morph of M is not defined; the class is left out",
                        "O.class.st:2:11: warning: the variable 'lost' is not declared",
                        "W.extension.st:1:22: warning: there is no class World to extend"),
                loaded.messages());
        assertEquals("return, send ->, undefined global lost, undefined global N", loaded.tree("O", "m"));
    }

    @Test
    void aBrokenDescriptionIsPlaced() {
        assertEquals(
                List.of("a.st:1:21: error: expected a description of the form { key : value, ... }"),
                sources.of("Class { #name : 'A' #superclass : 'B' }").messages());
    }

    @ParameterizedTest
    @ValueSource(strings = {"P-Tests", "*-Tests", "src/P-Tests/", "B", "**/B.class.st"})
    void excludedPackagesAreLeftOut(String glob) {
        Loaded loaded = sources.file("src/P/A.class.st", "Class { #name : #A, #superclass : #Object }")
                .file("src/P-Tests/B.class.st", "Class { #name : #B, #superclass : #Object }")
                .excluding(glob)
                .load()
                .cleanly();
        assertNotNull(loaded.program().classNamed("A"));
        assertNull(loaded.program().classNamed("B"));
    }

    @Test
    void aFileIsFiledInOnceAndInItsPlace() {
        Loaded loaded = sources.file("lib/b.st", "2. FileStream fileIn: '../a.st'")
                .of("1. FileStream fileIn: 'lib/b.st'. 3")
                .cleanly();
        assertEquals(List.of("literal 1", "literal 2", "literal 3"), loaded.startUp());
        assertEquals(2, loaded.program().sources().size());
    }
}
