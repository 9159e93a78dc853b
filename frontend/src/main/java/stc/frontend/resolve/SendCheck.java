package stc.frontend.resolve;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.model.Selectors;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;

/** Warns of sends that no class implements. */
final class SendCheck {
    private final Environment environment;
    private final Set<String> implemented = new LinkedHashSet<>();
    private final Set<String> reported = new HashSet<>();

    SendCheck(Environment environment, List<ClassDef> classes) {
        this.environment = environment;
        for (ClassDef definition : classes) {
            for (Side side : Side.values()) {
                for (MethodDef method : definition.methods(side)) {
                    implemented.add(method.selector());
                }
                for (TraitUse use : definition.traits(side)) {
                    implemented.addAll(use.aliases().keySet());
                }
            }
        }
    }

    void check(MethodDef method) {
        Nodes.forEach(method.body().statements(), node -> {
            if (node instanceof Node.Send send && !implemented.contains(send.selector())) {
                report(send, method.origin());
            }
        });
    }

    /** Code from an image may send the same missing message from hundreds of places; one warning is enough. */
    private void report(Node.Send send, Origin origin) {
        String selector = send.selector();
        if (!environment.expectsMore() && (reported.add(selector) || origin == Origin.WRITTEN)) {
            String hint = origin == Origin.WRITTEN && !Selectors.isBinary(selector) ? hint(selector) : "";
            environment.diagnostics.warning(send.position(), "no class implements #" + selector + hint);
        }
    }

    private String hint(String selector) {
        if (environment.globals.definedNames().contains(selector) || selector.equals("self")) {
            return "; is a '.' missing before it?";
        }
        String spelling = environment.suggestions.hint(selector, () -> implemented);
        return spelling.isEmpty() ? twoMessagesIn(selector) : spelling;
    }

    /** Keywords that follow one another make one message, as in {@code a includes: b ifTrue: c}. */
    private String twoMessagesIn(String selector) {
        for (int end = selector.indexOf(':') + 1; end > 0; end = selector.indexOf(':', end) + 1) {
            String first = selector.substring(0, end);
            String second = selector.substring(end);
            if (implemented.contains(first) && implemented.contains(second)) {
                return "; to send both #" + first + " and #" + second + ", use parentheses or a '.'";
            }
        }
        return "";
    }
}
