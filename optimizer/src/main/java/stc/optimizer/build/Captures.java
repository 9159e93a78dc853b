package stc.optimizer.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.model.MethodDef;
import stc.frontend.model.SharedVariable;
import stc.frontend.source.SourceFile;
import stc.frontend.source.SourcePosition;
import stc.optimizer.model.Cell;

/**
 * Finds what each closure of a method takes from the code around it. A variable that cannot change once a closure has
 * it is captured by value; any other lives in a {@link Cell}.
 */
final class Captures {
    /** Stands, among captured things, for the activation that {@code ^} returns from. */
    static final Local HOME = pseudoVariable("home");

    static final Local SELF = pseudoVariable("self");

    private static final class Usage {
        final int closureDepth;
        final int loopDepth;
        boolean captured;
        /** The outermost loop in the variable's scope around its latest assignment. */
        Node.@Nullable Send assigningLoop;

        Usage(int closureDepth, int loopDepth) {
            this.closureDepth = closureDepth;
            this.loopDepth = loopDepth;
        }
    }

    private final OpenCoding openCoding;
    private final boolean inLibrary;
    private final Map<Local, Usage> usages = new HashMap<>();
    private final Map<Local, Cell> cells = new HashMap<>();
    private final IdentityHashMap<Node.Block, List<Local>> captured = new IdentityHashMap<>();
    private final Set<SharedVariable> topLevelVariables = new LinkedHashSet<>(0);
    private final List<List<Local>> openClosures = new ArrayList<>();
    private final List<Node.Send> openLoops = new ArrayList<>();

    Captures(MethodDef method, OpenCoding openCoding) {
        this.openCoding = openCoding;
        this.inLibrary = method.isLibrary();
        declare(List.of(HOME, SELF));
        declare(method.body().parameters());
        declare(method.body().temporaries());
        visitAll(method.body().statements());
    }

    /** What a closure holds, in order. */
    List<Local> of(Node.Block closure) {
        return Objects.requireNonNull(captured.get(closure));
    }

    @Nullable
    Cell cellOf(Local variable) {
        return cells.get(variable);
    }

    /** Those that the method names, and shares with other top-level statements. */
    Set<SharedVariable> topLevelVariables() {
        return topLevelVariables;
    }

    boolean needsHome() {
        return usageOf(HOME).captured;
    }

    private static Local pseudoVariable(String name) {
        return new Local(name, true, new SourcePosition(new SourceFile("", ""), 0));
    }

    private void declare(List<Local> variables) {
        for (Local variable : variables) {
            usages.put(variable, new Usage(openClosures.size(), openLoops.size()));
        }
    }

    private void visitAll(List<? extends Node> nodes) {
        for (Node node : nodes) {
            visit(node);
        }
    }

    private void visit(Node node) {
        if (node instanceof Node.Send send) {
            visitSend(send);
        } else if (node instanceof Node.Variable variable) {
            use(variable.binding());
        } else if (node instanceof Node.Assignment assignment) {
            visit(assignment.value());
            use(assignment.target());
            if (assignment.target() instanceof Local variable) {
                assign(variable);
            }
        } else if (node instanceof Node.Block block) {
            List<Local> contents = new ArrayList<>();
            captured.put(block, contents);
            openClosures.add(contents);
            visitBody(block);
            openClosures.remove(openClosures.size() - 1);
        } else if (node instanceof Node.Return result) {
            visit(result.value());
            use(HOME);
        } else if (node instanceof Node.Cascade cascade) {
            visit(cascade.receiver());
            visitAll(cascade.messages());
        } else if (node instanceof Node.ForeignCall call) {
            visitAll(call.operands());
        } else if (node instanceof Node.Brace brace) {
            visitAll(brace.elements());
        }
    }

    private void visitSend(Node.Send send) {
        OpenCoding.Form form = openCoding.formOf(send, inLibrary);
        for (int i = -1; i < send.arguments().size(); i++) {
            List<Node.Block> blocks = OpenCoding.openBlocks(form, send, i);
            if (blocks.isEmpty()) {
                visit(i < 0 ? send.receiver() : send.arguments().get(i));
            } else if (form.isLoop()) {
                openLoops.add(send);
                blocks.forEach(this::visitBody);
                openLoops.remove(openLoops.size() - 1);
            } else {
                blocks.forEach(this::visitBody);
            }
        }
    }

    private void visitBody(Node.Block block) {
        declare(block.parameters());
        declare(block.temporaries());
        visitAll(block.statements());
    }

    @SuppressWarnings("ReferenceEquality") // Nodes compare by content, and this means the very loop.
    private void use(Binding binding) {
        if (binding instanceof Binding.Field || binding == Binding.Pseudo.SELF || binding == Binding.Pseudo.SUPER) {
            use(SELF);
        } else if (binding instanceof Binding.Shared shared
                && shared.variable().kind() == SharedVariable.Kind.TOP_LEVEL) {
            topLevelVariables.add(shared.variable());
        } else if (binding instanceof Local variable) {
            Usage usage = usageOf(variable);
            for (int depth = usage.closureDepth; depth < openClosures.size(); depth++) {
                usage.captured = true;
                if (!openClosures.get(depth).contains(variable)) {
                    openClosures.get(depth).add(variable);
                }
                if (usage.assigningLoop != null && usage.assigningLoop == outermostLoopIn(usage)) {
                    share(variable);
                }
            }
        }
    }

    private void assign(Local variable) {
        Usage usage = usageOf(variable);
        usage.assigningLoop = outermostLoopIn(usage);
        if (usage.captured) {
            share(variable);
        }
    }

    private Node.@Nullable Send outermostLoopIn(Usage scope) {
        return scope.loopDepth < openLoops.size() ? openLoops.get(scope.loopDepth) : null;
    }

    private void share(Local variable) {
        if (!cells.containsKey(variable)) {
            cells.put(variable, new Cell(variable.identifier()));
        }
    }

    private Usage usageOf(Local variable) {
        return Objects.requireNonNull(usages.get(variable));
    }
}
