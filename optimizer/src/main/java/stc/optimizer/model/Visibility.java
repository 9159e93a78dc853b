package stc.optimizer.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.ast.Value;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;
import stc.frontend.model.Side;

/** Which classes a program can find by reflection: its own, the library's core, and packages that it mentions. */
final class Visibility {
    private static final List<String> CORE_PACKAGES =
            List.of("Kernel", "Exceptions", "Numbers", "Collections", "Streams", "Text", "System");

    private final Program program;
    private final Set<String> packages = new HashSet<>(CORE_PACKAGES);

    Visibility(Program program) {
        this.program = program;
        for (ClassDef definition : program.classes()) {
            if (!definition.isLibrary()) {
                mention(definition.superclass());
            }
            for (Side side : Side.values()) {
                definition.methods(side).forEach(this::scan);
            }
        }
        program.startUp().forEach(this::scan);
    }

    boolean shows(ClassDef definition) {
        return program.boundary().openness() == Openness.OPEN
                || !definition.isLibrary()
                || packages.contains(definition.packageName());
    }

    private void scan(MethodDef method) {
        if (method.isLibrary()) {
            return;
        }
        Nodes.forEach(method.body().statements(), node -> {
            if (node instanceof Node.Variable variable && variable.binding() instanceof Binding.ClassRef reference) {
                mention(reference.definition());
            } else if (node instanceof Node.Literal literal) {
                scan(literal.value());
            }
        });
    }

    private void scan(Value value) {
        if (value instanceof Value.Symbol symbol) {
            mention(program.classNamed(symbol.value()));
        } else if (value instanceof Value.Text text) {
            mention(program.classNamed(text.value()));
        } else if (value instanceof Value.Array array) {
            array.elements().forEach(this::scan);
        }
    }

    private void mention(@Nullable ClassDef definition) {
        if (definition != null && definition.isLibrary()) {
            packages.add(definition.packageName());
        }
    }
}
