package stc.frontend.model;

import java.util.List;
import java.util.Set;
import stc.frontend.source.SourcePosition;

/**
 * Which part of a program is being compiled. The rest is known, but its code and data are elsewhere.
 *
 * @param foreignFiles the names of the user's sources that only describe the rest
 * @param assignedGlobals the globals that the sources give a value as they run
 * @param needs the file names of the libraries to load first
 */
public record Boundary(Openness openness, Set<String> foreignFiles, Set<String> assignedGlobals, List<String> needs) {
    public static final Boundary SEALED = new Boundary(Openness.SEALED, Set.of(), Set.of(), List.of());

    public boolean owns(ClassDef definition) {
        return !definition.isPresumed() && owns(definition.origin(), definition.position());
    }

    public boolean owns(MethodDef method) {
        return owns(method.origin(), method.position());
    }

    public boolean owns(Origin origin, SourcePosition position) {
        return !openness.isApart() || (origin != Origin.LIBRARY && !foreignFiles.contains(position.file()));
    }
}
