package stc.optimizer.model;

import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.MethodDef;
import stc.ir.Attribute;
import stc.ir.Function;
import stc.ir.analysis.Dominators;

/**
 * Code with parameters: a method as one class uses it, the statements that run when its primitive fails, or a block.
 * The first parameter is the receiver, or a block's own closure.
 */
public final class Routine implements Attribute {
    /** What the code is to its method. */
    public enum Role {
        METHOD,
        /** A method whose body is an operation of the compiler's. */
        PRIMITIVE,
        FALLBACK,
        /** Top-level statements, or an initialiser. */
        SCRIPT,
        BLOCK
    }

    private static final Pattern REPORTS_ERROR = Pattern.compile("error[:A-Z].*");

    private final String name;
    private final RuntimeClass holder;
    private final Role role;
    private final int parameterCount;
    private final @Nullable MethodDef method;
    private final boolean inlinable;
    private final boolean seldom;
    private final Supplier<Function> builder;
    private @Nullable Function template;
    private @Nullable Boolean hasLoops;

    public Routine(
            String name,
            RuntimeClass holder,
            Role role,
            int parameterCount,
            @Nullable MethodDef method,
            boolean inlinable,
            Supplier<Function> builder) {
        this.name = name;
        this.holder = holder;
        this.role = role;
        this.parameterCount = parameterCount;
        this.method = method;
        this.inlinable = inlinable;
        this.seldom = (role == Role.METHOD || role == Role.PRIMITIVE) && method != null && isSeldom(method);
        this.builder = builder;
    }

    /** As a backtrace shows it. Several routines may have the same. */
    public String name() {
        return name;
    }

    /** The class in which lookup finds the method. */
    public RuntimeClass holder() {
        return holder;
    }

    public Role role() {
        return role;
    }

    public int parameterCount() {
        return parameterCount;
    }

    /** Where the code is written, or null if the compiler made it up. */
    public @Nullable MethodDef method() {
        return method;
    }

    public boolean isInLibrary() {
        return method == null || method.isLibrary();
    }

    public boolean isInlinable() {
        return inlinable;
    }

    /** Whether the library says that the paths which call it are slow ones. */
    public boolean isSeldom() {
        return seldom;
    }

    /** Whether the library says that programs spend time in it. */
    public boolean isOften() {
        return hasLibraryPragma("often");
    }

    /** Whether the library says that what it answers should have no part in the forecast. */
    public boolean isUnforeseen() {
        return hasLibraryPragma("unforeseen");
    }

    /** The plain translation, with sorted blocks. Nothing changes it; passes work on copies. */
    public Function template() {
        if (template == null) {
            template = builder.get();
        }
        return template;
    }

    public boolean hasLoops() {
        if (hasLoops == null) {
            hasLoops = template().blocks().stream().anyMatch(new Dominators(template())::isLoopHeader);
        }
        return hasLoops;
    }

    private boolean hasLibraryPragma(String selector) {
        return method != null && method.isLibrary() && method.pragma(selector) != null;
    }

    private static boolean isSeldom(MethodDef method) {
        return method.isLibrary()
                && (REPORTS_ERROR.matcher(method.selector()).matches() || method.pragma("seldom") != null);
    }

    @Override
    public String text() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
