package stc.frontend.foreign;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Pragma;
import stc.frontend.ast.Value;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourcePosition;

/** A class-side method that C calls as a function, marked like {@code <export: #(long add(long a, long b))>}. */
public record Export(MethodDef method, CSignature signature, SourcePosition position) {
    /** The library's class whose exports are the functions of {@code stc.h}. */
    public static final String HOST_CLASS = "EmbeddingHost";

    /** The other spellings of {@code stc_handle}. */
    private static final Set<String> HANDLE_NAMES = Set.of("Object", "oop");

    /** The user's exports, and those of {@code stc.h}. It reports and leaves out any that is wrong. */
    public static List<Export> allIn(Program program, Diagnostics diagnostics) {
        List<Export> exports = new ArrayList<>();
        Map<String, Export> byName = new HashMap<>();
        for (MethodDef method : candidatesIn(program)) {
            for (Pragma pragma : method.pragmas()) {
                if (pragma.selector().equals("export:")) {
                    try {
                        Export export = parse(method, pragma);
                        Export earlier = byName.putIfAbsent(export.name(), export);
                        require(earlier == null, export.name() + " is already exported by " + methodOf(earlier));
                        exports.add(export);
                    } catch (CDeclarationException fault) {
                        diagnostics.error(pragma.position(), fault.problem());
                    }
                }
            }
        }
        return exports;
    }

    public String name() {
        return signature.name();
    }

    /** Whether the function is part of the object's interface, rather than of its runtime. */
    public boolean isPublic() {
        return !method.isLibrary();
    }

    /** Its name until the object is linked, so that it stands in for no C function that the object itself calls. */
    public String privateSymbol() {
        return isPublic() ? "stc_export_" + name() : name();
    }

    private static @Nullable MethodDef methodOf(@Nullable Export export) {
        return export == null ? null : export.method;
    }

    private static List<MethodDef> candidatesIn(Program program) {
        ClassDef host = program.libraryClass(HOST_CLASS);
        return program.methods().stream()
                .filter(method -> !method.isLibrary() || method.owner().equals(host))
                .toList();
    }

    private static Export parse(MethodDef method, Pragma pragma) throws CDeclarationException {
        require(method.side() == Side.CLASS, "only a class-side method can be exported");
        require(!method.owner().isTrait(), "a trait's method cannot be exported, as it has no one receiver");
        CSignature signature = CSignature.parse(pragma.arguments().get(0), Export::typeNamed);
        String name = signature.name();
        int count = signature.parameters().size();
        require(!CWords.isReserved(name) && !name.equals("main"), "C or C++ reserves the name " + name);
        require(method.isLibrary() || !name.startsWith("stc_"), "names that start with stc_ are the runtime's");
        require(!signature.isVariadic(), "an exported function cannot be variadic");
        require(
                count == method.argumentCount(),
                name + " has " + count + " parameter" + (count == 1 ? "" : "s") + ", but #" + method.selector()
                        + " takes " + method.argumentCount());
        for (CSignature.Parameter parameter : signature.parameters()) {
            boolean isPlain = parameter.argument() == null
                    || (parameter.argument() instanceof Value.Symbol symbol
                            && !symbol.value().equals("self"));
            require(isPlain, "each parameter of an exported function is a type, and perhaps a name");
        }
        return new Export(method, signature, pragma.position());
    }

    /** A pointer to a type of the host's is as good as any other pointer. */
    private static @Nullable CType typeNamed(String name, int stars) {
        return stars > 0 ? Basic.POINTER : HANDLE_NAMES.contains(name) ? Basic.HANDLE : null;
    }

    private static void require(boolean condition, String problem) throws CDeclarationException {
        if (!condition) {
            throw new CDeclarationException(problem);
        }
    }
}
