package stc.optimizer.build;

import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Node;
import stc.frontend.ast.Pragma;
import stc.frontend.model.MethodDef;
import stc.frontend.source.SourcePosition;
import stc.ir.Position;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;

/** A method in the class that uses it, which decides what {@code super} and a trait's variables mean. */
final class MethodUse {
    final Routines routines;
    final MethodDef method;
    final RuntimeClass user;
    final String name;
    final Probes probes;
    private @Nullable Captures captures;

    MethodUse(Routines routines, MethodDef method, RuntimeClass user) {
        this.routines = routines;
        this.method = method;
        this.user = user;
        this.name = method.toString();
        this.probes = routines.probesOf(method);
    }

    Routine newRoutine() {
        Pragma primitive = Primitives.pragmaOf(method);
        if (primitive == null) {
            return statements(Routine.Role.METHOD);
        }
        boolean inlinable = isInlinable() && Primitives.isInlinable(primitive);
        return new Routine(
                name,
                user,
                Routine.Role.PRIMITIVE,
                parameterCount(),
                method,
                inlinable,
                () -> Primitives.build(this, primitive));
    }

    Routine statements(Routine.Role role) {
        return new Routine(
                name,
                user,
                role,
                parameterCount(),
                method,
                role != Routine.Role.SCRIPT && isInlinable(),
                () -> Translator.ofMethod(this, role));
    }

    Routine block(Node.Block block) {
        int parameterCount = block.parameters().size() + 1;
        return new Routine(
                blockName(),
                user,
                Routine.Role.BLOCK,
                parameterCount,
                method,
                true,
                () -> Translator.ofBlock(this, block));
    }

    String blockName() {
        return "[] in " + name;
    }

    int parameterCount() {
        return method.argumentCount() + 1;
    }

    Captures captures() {
        if (captures == null) {
            captures = new Captures(method, routines.openCoding());
        }
        return captures;
    }

    OpenCoding.Form formOf(Node.Send send) {
        return routines.openCoding().formOf(send, method.isLibrary());
    }

    static Position positionOf(String routineName, SourcePosition source) {
        return new Position(routineName, source.file(), source.line(), null);
    }

    private boolean isInlinable() {
        return !method.isLibrary() || method.pragma("noInline") == null;
    }
}
