package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Selectors;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;

/**
 * Evaluates a trait composition: {@code A + B}, {@code A - {#x}}, {@code A @ {#new -> #old}} and {@code A classTrait}.
 *
 * <p>{@code -} and {@code @} bind tighter than {@code +}, as in Squeak. Pharo applies them to the whole sum on their
 * left, but always writes that sum in parentheses, so one rule reads both.
 */
record TraitExpressions(Environment environment, ClassDeclaration declared) {
    List<TraitUse> evaluate(Node expression) {
        List<TraitUse> uses = new ArrayList<>();
        if (expression instanceof Node.Variable variable) {
            addTrait(variable, uses);
        } else if (expression instanceof Node.Brace brace) {
            brace.elements().forEach(element -> uses.addAll(evaluate(element)));
        } else if (expression instanceof Node.Send written) {
            Node.Send send = regrouped(written);
            List<TraitUse> left = evaluate(send.receiver());
            switch (send.selector()) {
                case "+" -> {
                    uses.addAll(left);
                    uses.addAll(evaluate(send.arguments().get(0)));
                }
                case "-" -> exclude(left, symbolsIn(send.arguments().get(0)), uses);
                case "@" -> alias(left, send.arguments().get(0), uses);
                case "classTrait", "classSide", "class" ->
                    left.forEach(use -> uses.add(whole(use.trait(), Side.CLASS)));
                default -> error(send, "a trait composition uses only +, - and @, and not " + send.selector());
            }
        } else if (!(expression instanceof Node.Literal literal
                && literal.value().equals(new Value.Array(List.of())))) {
            error(expression, "expected a trait");
        }
        return uses;
    }

    /** Makes {@code A + (B - x)} of {@code A + B - x}, which parses as {@code (A + B) - x}. */
    private static Node.Send regrouped(Node.Send send) {
        boolean isModifier = send.selector().equals("-") || send.selector().equals("@");
        Node.Send sum = isModifier && send.receiver() instanceof Node.Send left ? regrouped(left) : null;
        if (sum == null || !sum.selector().equals("+") || closesBefore(sum, send)) {
            return send;
        }
        Node last = new Node.Send(sum.arguments().get(0), send.selector(), send.arguments(), send.position());
        return new Node.Send(sum.receiver(), "+", List.of(last), sum.position());
    }

    /** Whether a parenthesis around the first send closes before the second; trees do not record parentheses. */
    private static boolean closesBefore(Node.Send first, Node.Send second) {
        String between = first.position()
                .source()
                .text()
                .substring(first.position().offset(), second.position().offset());
        return between.replace("(", "").length() > between.replace(")", "").length();
    }

    static TraitUse whole(ClassDef trait, Side side) {
        return new TraitUse(trait, side, Set.of(), Map.of());
    }

    private void addTrait(Node.Variable variable, List<TraitUse> uses) {
        String name = variable.binding().identifier();
        ClassDef trait = environment.findClass(name, declared.namespace(), declared.unit());
        if (trait == null) {
            environment.complain(
                    declared.unit(), variable.position(), "there is no trait " + name + environment.suggestClass(name));
        } else if (trait.isTrait()) {
            uses.add(whole(trait, Side.INSTANCE));
        } else {
            error(variable, trait + " is a class, not a trait");
        }
    }

    private static void exclude(List<TraitUse> terms, List<String> selectors, List<TraitUse> uses) {
        for (TraitUse term : terms) {
            Set<String> exclusions = new LinkedHashSet<>(term.exclusions());
            exclusions.addAll(selectors);
            Map<String, String> aliases = new LinkedHashMap<>(term.aliases());
            selectors.forEach(aliases::remove);
            uses.add(new TraitUse(term.trait(), term.side(), exclusions, aliases));
        }
    }

    private void alias(List<TraitUse> terms, Node list, List<TraitUse> uses) {
        List<String> pairs = symbolsIn(list);
        Map<String, String> added = new LinkedHashMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            if (i + 1 == pairs.size()
                    || Selectors.argumentCount(pairs.get(i)) != Selectors.argumentCount(pairs.get(i + 1))) {
                error(list, "the alias #" + pairs.get(i) + " needs a selector that takes as many arguments as it does");
            } else {
                added.put(pairs.get(i), pairs.get(i + 1));
            }
        }
        for (TraitUse term : terms) {
            Map<String, String> aliases = new LinkedHashMap<>(term.aliases());
            added.forEach((alias, original) -> {
                if (!term.exclusions().contains(original) || term.aliases().containsKey(original)) {
                    aliases.put(alias, term.aliases().getOrDefault(original, original));
                }
            });
            uses.add(new TraitUse(term.trait(), term.side(), term.exclusions(), aliases));
        }
    }

    /** The symbols of {@code #a}, {@code #(a b)}, {@code {#a. #b}} or {@code {#a -> #b}}, in order. */
    private List<String> symbolsIn(Node node) {
        List<String> symbols = new ArrayList<>();
        if (node instanceof Node.Brace brace) {
            brace.elements().forEach(element -> symbols.addAll(symbolsIn(element)));
        } else if (node instanceof Node.Send pair && pair.selector().equals("->")) {
            symbols.addAll(symbolsIn(pair.receiver()));
            symbols.addAll(symbolsIn(pair.arguments().get(0)));
        } else if (node instanceof Node.Literal literal && literal.value() instanceof Value.Array array) {
            array.elements().forEach(element -> symbols.addAll(symbolsIn(new Node.Literal(element, node.position()))));
        } else if (node instanceof Node.Literal literal && literal.value() instanceof Value.Symbol symbol) {
            symbols.add(symbol.value());
        } else {
            error(node, "expected a selector, such as #printOn:");
        }
        return symbols;
    }

    private void error(Node place, String message) {
        environment.diagnostics.error(place.position(), message);
    }
}
