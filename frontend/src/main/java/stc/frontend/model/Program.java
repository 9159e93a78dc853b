package stc.frontend.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.source.SourceFile;

/**
 * Everything that the inputs and the library define.
 *
 * @param classes all classes and traits, each after its superclass and its traits
 * @param startUp unary methods to run in order, which are in no method dictionary. The receiver of a class-side one is
 *     its owner, and that of an instance-side one is nil. They are the class variables' initialisers, the sends of
 *     {@code initialize} to the user's classes, the top-level statements, and then those of {@code -e}
 * @param sources every text of the user's that was read
 */
public record Program(
        List<ClassDef> classes, Globals globals, List<MethodDef> startUp, List<SourceFile> sources, Boundary boundary) {
    /** The library's class of this name, even if the user has one too. It must exist. */
    public ClassDef libraryClass(String name) {
        ClassDef found = globals.libraryClass(name);
        if (found == null) {
            throw new IllegalStateException("the class library has no class " + name);
        }
        return found;
    }

    /** The class that this name, which may be dotted, means in the user's code, or null. */
    public @Nullable ClassDef classNamed(String name) {
        return globals.classNamed(name);
    }

    /** Whether {@code Smalltalk at:} finds the class by its name: it is in no namespace, and not shadowed. */
    public boolean isGlobal(ClassDef definition) {
        return globals.classNamed(definition.name()) == definition;
    }

    /** The methods of every class and trait, on both sides. */
    public List<MethodDef> methods() {
        List<MethodDef> methods = new ArrayList<>();
        for (ClassDef definition : classes) {
            methods.addAll(definition.methods(Side.INSTANCE));
            methods.addAll(definition.methods(Side.CLASS));
        }
        return methods;
    }

    /** The same definitions, with only this method to run. */
    public Program running(MethodDef main) {
        return new Program(classes, globals, List.of(main), sources, boundary);
    }
}
