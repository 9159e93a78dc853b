package stc.traits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;

/**
 * Works out one {@link Composition}. Each term offers methods. For a selector, the same method offered twice counts
 * once, a real method beats an abstract one, and two real ones conflict.
 */
final class Composer {
    private final Lookup lookup;
    private final ClassDef user;
    private final Side side;

    Composer(Lookup lookup, ClassDef user, Side side) {
        this.lookup = lookup;
        this.user = user;
        this.side = side;
    }

    Composition compose() {
        List<TraitUse> declared = user.traits(side);
        List<Map<String, List<MethodDef>>> offers = new ArrayList<>();
        Map<String, Set<MethodDef>> candidates = new LinkedHashMap<>();
        for (TraitUse use : declared) {
            Map<String, List<MethodDef>> offer = offerOf(use);
            offers.add(offer);
            offer.forEach((selector, methods) -> candidates
                    .computeIfAbsent(selector, unused -> new LinkedHashSet<>())
                    .addAll(methods));
        }
        Map<String, Answer> answers = new LinkedHashMap<>();
        candidates.forEach((selector, methods) -> {
            Answer answer = user.method(side, selector) == null ? choose(selector, methods) : Answer.MISSING;
            if (!(answer instanceof Answer.Missing)) {
                answers.put(selector, answer);
            }
        });
        List<TraitUse> uses = new ArrayList<>();
        for (int i = 0; i < declared.size(); i++) {
            uses.add(withoutLosers(declared.get(i), offers.get(i), answers));
        }
        return new Composition(Collections.unmodifiableMap(answers), List.copyOf(uses));
    }

    private Map<String, List<MethodDef>> offerOf(TraitUse use) {
        Map<String, List<MethodDef>> offer = new LinkedHashMap<>();
        for (String selector : lookup.selectors(use.trait(), use.side())) {
            if (!use.exclusions().contains(selector)) {
                offer.put(selector, methodsOf(lookup.findIn(use.trait(), use.side(), selector)));
            }
        }
        use.aliases().forEach((alias, original) -> {
            List<MethodDef> methods = methodsOf(lookup.findIn(use.trait(), use.side(), original));
            if (!methods.isEmpty()) {
                offer.put(alias, methods);
            }
        });
        return offer;
    }

    private Answer choose(String selector, Set<MethodDef> methods) {
        List<MethodDef> real = new ArrayList<>(methods);
        real.removeIf(Requirements::isAbstract);
        if (real.size() > 1) {
            return new Answer.Conflict(List.copyOf(real), user, side);
        }
        MethodDef chosen = real.isEmpty() ? methods.iterator().next() : real.get(0);
        boolean isInherited = !user.isTrait()
                && Requirements.isRequirement(chosen)
                && (user.presumedAncestor() != null
                        || !(lookup.findAbove(user, side, selector) instanceof Answer.Missing));
        return isInherited ? Answer.MISSING : new Answer.Found(chosen, user, side);
    }

    private TraitUse withoutLosers(TraitUse use, Map<String, List<MethodDef>> offer, Map<String, Answer> answers) {
        Set<String> exclusions = new LinkedHashSet<>(use.exclusions());
        Map<String, String> aliases = new LinkedHashMap<>(use.aliases());
        aliases.values()
                .removeIf(original -> lookup.findIn(use.trait(), use.side(), original) instanceof Answer.Missing);
        offer.forEach((selector, methods) -> {
            if (!(answers.get(selector) instanceof Answer.Found found && methods.equals(List.of(found.method())))) {
                exclusions.add(selector);
                aliases.remove(selector);
            }
        });
        return new TraitUse(use.trait(), use.side(), exclusions, aliases);
    }

    private static List<MethodDef> methodsOf(Answer answer) {
        if (answer instanceof Answer.Found found) {
            return List.of(found.method());
        }
        return answer instanceof Answer.Conflict conflict ? conflict.methods() : List.of();
    }
}
