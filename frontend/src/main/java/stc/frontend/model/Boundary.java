package stc.frontend.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.source.SourcePosition;

/**
 * Which part of a program is being compiled. The rest is known, but its code and data are elsewhere.
 *
 * @param foreignFiles the names of the user's sources that only describe the rest
 * @param assignedGlobals the globals that the sources give a value as they run
 * @param needs the file names of the libraries to load first
 * @param hasUmbilical whether the user's methods may be replaced while the program runs
 * @param patch if there is one, it and not the files says what the part is
 */
public record Boundary(
        Openness openness,
        Set<String> foreignFiles,
        Set<String> assignedGlobals,
        List<String> needs,
        boolean hasUmbilical,
        @Nullable Patch patch) {
    public static final Boundary SEALED = new Boundary(Openness.SEALED, Set.of(), Set.of(), List.of(), false, null);

    public static Boundary of(Patch patch) {
        return new Boundary(Openness.LIBRARY, Set.of(), Set.of(), List.of(), true, patch);
    }

    public boolean owns(ClassDef definition) {
        return patch != null
                ? patch.classes().contains(definition)
                : !definition.isPresumed() && owns(definition.origin(), definition.position());
    }

    public boolean owns(MethodDef method) {
        return patch != null ? patch.has(method) : owns(method.origin(), method.position());
    }

    public boolean owns(Origin origin, SourcePosition position) {
        return !openness.isApart() || (origin != Origin.LIBRARY && !foreignFiles.contains(position.file()));
    }
}
