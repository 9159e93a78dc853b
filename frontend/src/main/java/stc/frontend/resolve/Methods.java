package stc.frontend.resolve;

import java.util.HashMap;
import java.util.List;
import stc.frontend.Dialect;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Pragma;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.format.LibraryReader;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.source.SourcePosition;

/** Puts the declared methods into their classes, and decides between two with one selector. */
record Methods(Environment environment) {
    private record Declared(Environment environment, ClassDeclaration part, MethodDeclaration declared)
            implements MethodDef.Source {
        @Override
        public SourcePosition position() {
            return declared.position();
        }

        @Override
        public Origin origin() {
            return declared.unit().origin();
        }

        @Override
        public String packageName() {
            return declared.unit().packageName();
        }

        @Override
        public String protocol() {
            return declared.protocol();
        }

        @Override
        public String text() {
            return declared.source();
        }

        @Override
        public MethodBody parse(MethodDef method) {
            Scope scope = new Scope(environment, declared.unit(), part.namespace(), method.owner(), method.side());
            return new Resolver(scope, new HashMap<>()).resolveMethod(declared.parse());
        }
    }

    /**
     * Where an image has a class for each width of string, the library has one, with aliases. A method written for
     * the wide class suits every string, so it wins; one written for another alias only fills a gap.
     */
    void install(ClassDef owner, List<ClassDeclaration> parts) {
        for (ClassDeclaration part : parts) {
            if (!isForAlias(owner, part)) {
                install(owner, part);
            }
        }
        for (ClassDeclaration part : parts) {
            if (isForAlias(owner, part)) {
                for (MethodDeclaration declared : part.methods()) {
                    MethodDef old = owner.method(declared.side(), declared.selector());
                    boolean wins = old != null && part.name().text().startsWith("Wide") && !isPrimitive(old);
                    if (old == null || (wins && (environment.boundary.owns(old) || mayReplace(old, declared, part)))) {
                        owner.addMethod(define(owner, part, declared));
                    }
                }
            }
        }
    }

    private static boolean isForAlias(ClassDef owner, ClassDeclaration part) {
        return !Environment.lastOf(part.name().text()).equals(owner.name());
    }

    private void install(ClassDef owner, ClassDeclaration part) {
        for (MethodDeclaration declared : part.methods()) {
            MethodDef old = owner.method(declared.side(), declared.selector());
            if (old == null || mayReplace(old, declared, part)) {
                owner.addMethod(define(owner, part, declared));
            }
        }
    }

    private MethodDef define(ClassDef owner, ClassDeclaration part, MethodDeclaration declared) {
        MethodDef method =
                new MethodDef(owner, declared.side(), declared.selector(), new Declared(environment, part, declared));
        MethodDef old = owner.method(declared.side(), declared.selector());
        if (old != null && (old.isLibrary() || environment.replacements.contains(old))) {
            environment.replacements.add(method);
        }
        return method;
    }

    private boolean mayReplace(MethodDef old, MethodDeclaration declared, ClassDeclaration part) {
        if (declared.unit().isLibrary()) {
            if (environment.checksLibrary
                    && !LibraryReader.isOverlay(declared.unit().packageName())) {
                environment.diagnostics.error(declared.position(), duplicate(old));
            }
        } else if (isPrimitive(old)) {
            environment.complain(declared.unit(), declared.position(), old + " is a primitive, and cannot be replaced");
            return false;
        } else if (!environment.boundary.owns(old) && environment.reachesOutside(part, old.owner())) {
            environment.diagnostics.error(
                    declared.position(), old + " is compiled elsewhere, so a library cannot replace it");
        } else if (isIn(part, old) && declared.unit().dialect() != Dialect.GNU) {
            environment.complain(declared.unit(), declared.position(), duplicate(old));
        } else if (!old.isLibrary() && declared.unit().origin() != Origin.TYPED) {
            environment.diagnostics.warning(declared.position(), duplicate(old) + "; this one replaces it everywhere");
        }
        return true;
    }

    private static boolean isIn(ClassDeclaration part, MethodDef method) {
        return method.position().source() == part.unit().source()
                && method.position().offset() > part.name().position().offset();
    }

    private static String duplicate(MethodDef first) {
        return first + " is already defined at " + first.position();
    }

    private static boolean isPrimitive(MethodDef method) {
        return method.isLibrary() && method.pragmas().stream().anyMatch(Methods::isPrimitive);
    }

    /** Whether the pragma ties a method to the compiler or the runtime. */
    static boolean isPrimitive(Pragma pragma) {
        String selector = pragma.selector();
        return selector.startsWith("primitive:") || selector.startsWith("runtime:") || selector.startsWith("entry:");
    }
}
