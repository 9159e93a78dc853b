package stc.frontend.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Pragma;
import stc.frontend.source.SourcePosition;

/** A method of a class or trait, compared by identity. Its body is parsed when first asked for. */
public final class MethodDef {
    /** Where a method's text is, and how to make a tree of it. */
    public interface Source {
        SourcePosition position();

        Origin origin();

        String packageName();

        /** The method's category, or "". */
        String protocol();

        /** The text, from the selector on. */
        String text();

        MethodBody parse(MethodDef method);
    }

    private final ClassDef owner;
    private final Side side;
    private final String selector;
    private final Source source;
    private @Nullable MethodBody body;

    public MethodDef(ClassDef owner, Side side, String selector, Source source) {
        this.owner = owner;
        this.side = side;
        this.selector = selector;
        this.source = source;
    }

    /** The class or trait that defines the method. */
    public ClassDef owner() {
        return owner;
    }

    public Side side() {
        return side;
    }

    public String selector() {
        return selector;
    }

    public int argumentCount() {
        return Selectors.argumentCount(selector);
    }

    public SourcePosition position() {
        return source.position();
    }

    public Origin origin() {
        return source.origin();
    }

    /** False for a method that the user added to a library class. */
    public boolean isLibrary() {
        return source.origin() == Origin.LIBRARY;
    }

    /** The package that holds the method, which for an extension is not its owner's. */
    public String packageName() {
        return source.packageName();
    }

    public String protocol() {
        return source.protocol();
    }

    public String sourceText() {
        return source.text();
    }

    public synchronized MethodBody body() {
        if (body == null) {
            body = source.parse(this);
        }
        return body;
    }

    public List<Local> arguments() {
        return body().parameters();
    }

    /** Only a library method's pragmas mean anything to the compiler; a user's are there for reflection. */
    public List<Pragma> pragmas() {
        return body().pragmas();
    }

    /** The first pragma with this selector, such as {@code primitive:}, or null. */
    public @Nullable Pragma pragma(String pragmaSelector) {
        for (Pragma pragma : pragmas()) {
            if (pragma.selector().equals(pragmaSelector)) {
                return pragma;
            }
        }
        return null;
    }

    /** {@code Foo>>bar:} or {@code Foo class>>bar:}. */
    @Override
    public String toString() {
        return owner.nameOf(side) + ">>" + selector;
    }
}
