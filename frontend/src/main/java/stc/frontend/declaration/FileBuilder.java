package stc.frontend.declaration;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.ast.Pragma;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.model.Shape;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourcePosition;

/** Receives what a reader finds in one file, and adds it to the declarations. */
public final class FileBuilder {
    private final Unit unit;
    private final Declarations declarations;
    private final Diagnostics diagnostics;
    private String namespace = "";
    /** What each namespace imports for the classes that this file defines in it. */
    private final Map<String, List<Name>> imports = new HashMap<>();

    private FileVariables variables = new FileVariables();
    /** The script that the next statement joins. */
    private @Nullable Script script;

    private @Nullable Consumer<Name> includer;

    public FileBuilder(Unit unit, Declarations declarations, Diagnostics diagnostics) {
        this.unit = unit;
        this.declarations = declarations;
        this.diagnostics = diagnostics;
    }

    public Unit unit() {
        return unit;
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }

    /** Has {@code reader} read the files that top-level statements file in. */
    public void onFileIn(Consumer<Name> reader) {
        includer = reader;
    }

    /** Answers whether files can be filed in here. */
    boolean fileIn(Name path) {
        if (includer == null) {
            return false;
        }
        includer.accept(path);
        script = null;
        return true;
    }

    public ClassDeclaration open(Kind kind, Name name) {
        ClassDeclaration declared = new ClassDeclaration(kind, name, namespace, unit);
        if (kind != Kind.EXTENSION) {
            declared.pools().addAll(imports.getOrDefault(namespace, List.of()));
        }
        declarations.classes().add(declared);
        return declared;
    }

    /** The declaration that {@code Name >> method} adds to: the enclosing one if it has that name. */
    public ClassDeclaration reopen(@Nullable ClassDeclaration enclosing, Name name) {
        return enclosing != null && enclosing.name().text().equals(name.text())
                ? enclosing
                : open(Kind.EXTENSION, name);
    }

    public void applyPragma(ClassDeclaration declared, Pragma pragma) {
        String selector = pragma.selector();
        if (selector.equals("comment:")) {
            declared.setComment(pragma.text(0));
        } else if (selector.equals("category:")) {
            declared.setCategory(pragma.text(0));
        } else if (selector.equals("shape:")) {
            applyShape(declared, pragma);
        } else if (selector.equals("import:")) {
            declared.pools().add(new Name(pragma.text(0), pragma.position()));
        } else if (selector.equals("global:") && unit.isLibrary()) {
            declared.globalInstances().add(pragma.text(0));
        } else if (selector.equals("alias:") && unit.isLibrary()) {
            declared.aliases().add(pragma.text(0));
        } else {
            diagnostics.warning(pragma.position(), "the class pragma <" + selector + "> means nothing here");
        }
    }

    public void importIntoNamespace(Pragma pragma) {
        imports.computeIfAbsent(namespace, unused -> new ArrayList<>())
                .add(new Name(pragma.text(0), pragma.position()));
    }

    private void applyShape(ClassDeclaration declared, Pragma pragma) {
        Shape shape = Shapes.named(pragma.text(0));
        if (shape == null
                && !pragma.text(0).equals("inherit")
                && !pragma.text(0).isEmpty()) {
            diagnostics.error(pragma.position(), "a shape is #pointer, #weak, #byte, #word, #double or #ephemeron");
        }
        declared.setShape(shape);
    }

    /** Makes {@code name} the current namespace, and answers the one that was. */
    public String enterNamespace(String name, SourcePosition position) {
        String outer = namespace;
        String path = name.equals("Smalltalk") ? "" : withoutRoot(name);
        boolean isInner = !outer.isEmpty()
                && !name.startsWith("Smalltalk")
                && !declarations.namespaces().containsKey(path);
        namespace = isInner ? outer + "." + path : path;
        addNamespace(namespace, position);
        script = null;
        return outer;
    }

    public void leaveNamespace(String outer) {
        namespace = outer;
        script = null;
    }

    void addNamespace(String path, SourcePosition position) {
        if (!path.isEmpty()) {
            addNamespace(path.substring(0, Math.max(path.lastIndexOf('.'), 0)), position);
            declarations.namespaces().putIfAbsent(path, new Name(path, position));
        }
    }

    /** A dotted name without any leading {@code Smalltalk.}. */
    public static String withoutRoot(String name) {
        return name.startsWith("Smalltalk.") ? name.substring("Smalltalk.".length()) : name;
    }

    /** Declares variables for the rest of the file. */
    public void declare(List<Local> added) {
        variables = variables.after(added);
        script = null;
    }

    public void endChunk() {
        script = null;
    }

    /** Takes a top-level statement, which may be a definition written as a message. */
    public void addStatement(Node statement) {
        if (new DefinitionMessages(this).accept(statement)) {
            return;
        }
        if (script == null) {
            script = new Script(unit, namespace, variables, List.of(), new ArrayList<>());
            declarations.scripts().add(script);
        }
        script.statements().add(statement);
        if (unit.dialect() == Dialect.GNU || statement instanceof Node.Return) {
            script = null;
        }
    }

    public void addEval(List<Local> temporaries, List<Node> statements) {
        List<Node> rest = new ArrayList<>();
        for (Node statement : statements) {
            if (!new DefinitionMessages(this).accept(statement)) {
                rest.add(statement);
            }
        }
        if (!rest.isEmpty()) {
            declarations.scripts().add(new Script(unit, namespace, variables, temporaries, rest));
        }
        script = null;
    }
}
