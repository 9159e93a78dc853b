package stc.traits;

import java.util.List;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.model.MethodDef;

/** Recognises the methods of a trait that only stand in for one that its user must provide. */
final class Requirements {
    private Requirements() {}

    /** Whether the method gives way to any other, even an inherited one. */
    static boolean isRequirement(MethodDef method) {
        String marker = markerOf(method);
        return marker.equals("requirement") || marker.equals("explicitRequirement");
    }

    /** Whether the method gives way to that of another trait. */
    static boolean isAbstract(MethodDef method) {
        return isRequirement(method) || markerOf(method).equals("subclassResponsibility");
    }

    /** The selector that a method's only statement sends to self, or "". */
    private static String markerOf(MethodDef method) {
        List<Node> statements = method.body().statements();
        if (statements.size() != 1) {
            return "";
        }
        Node only = statements.get(0) instanceof Node.Return result ? result.value() : statements.get(0);
        return only instanceof Node.Send send
                        && send.receiver() instanceof Node.Variable receiver
                        && receiver.binding() == Binding.Pseudo.SELF
                ? send.selector()
                : "";
    }
}
