package stc.frontend.declaration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that the readers have found, in input order. They add to these collections.
 *
 * @param namespaces each namespace's dotted path, outer ones first, with its first mention
 */
public record Declarations(List<ClassDeclaration> classes, List<Script> scripts, Map<String, Name> namespaces) {
    public Declarations() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>());
    }
}
