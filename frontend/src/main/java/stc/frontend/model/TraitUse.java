package stc.frontend.model;

import java.util.Map;
import java.util.Set;

/**
 * One term of a trait composition, such as {@code TSwims @ {#paddle -> #move} - {#move}}.
 *
 * @param side the side of the trait whose methods are taken
 * @param exclusions selectors that are not taken
 * @param aliases each new selector with the trait's selector that it stands for, even if that one is excluded
 */
public record TraitUse(ClassDef trait, Side side, Set<String> exclusions, Map<String, String> aliases) {}
