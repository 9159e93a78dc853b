package stc.traits;

import java.util.List;
import java.util.Map;
import stc.frontend.model.TraitUse;

/**
 * What one side of a class or trait gets from its traits.
 *
 * @param answers a method or a conflict for each selector that comes from the traits and is not overridden
 * @param uses the declared composition, rewritten so that the first method found is the right one. Conflicting
 *     methods, and requirements that are met elsewhere, are excluded; so a walker needs only to add the conflicts
 */
public record Composition(Map<String, Answer> answers, List<TraitUse> uses) {
    static final Composition EMPTY = new Composition(Map.of(), List.of());
}
