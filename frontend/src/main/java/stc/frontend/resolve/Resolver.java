package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.ast.Pragma;
import stc.frontend.ast.Value;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Unit;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.model.SharedVariable;
import stc.frontend.source.SourcePosition;

/** Copies a method's tree with every name bound, and reports the names that cannot be used as they are. */
final class Resolver {
    static final List<String> RESERVED = List.of("self", "super", "thisContext", "nil", "true", "false");

    private final Scope scope;
    private final Environment environment;
    /** The arguments, temporaries and top-level variables in sight. */
    private final Map<String, Binding> locals;

    Resolver(Scope scope, Map<String, Binding> topLevelVariables) {
        this.scope = scope;
        this.environment = scope.environment();
        this.locals = topLevelVariables;
    }

    MethodBody resolve(MethodBody body) {
        List<Local> temporaries = new ArrayList<>(body.temporaries());
        List<Pragma> pragmas = new ArrayList<>();
        for (Pragma pragma : body.pragmas()) {
            if (!scope.unit().isLibrary() && Methods.isPrimitive(pragma)) {
                ignorePrimitive(pragma, temporaries);
            } else if (!MethodDeclaration.isProtocol(pragma)) {
                pragmas.add(pragma);
            }
        }
        List<Node> statements = resolveWithin(body.parameters(), temporaries, body.statements());
        for (Pragma pragma : pragmas) {
            if (pragma.selector().equals(GnuCalls.PRAGMA)) {
                ForeignCalls calls = foreignCalls(pragma.position());
                statements = new GnuCalls(calls, calls.trees()).expand(pragma, body.parameters());
            }
        }
        return new MethodBody(body.parameters(), temporaries, pragmas, statements);
    }

    /** A user's method that ends with a call to C answers any result, as in Pharo, even without a {@code ^}. */
    MethodBody resolveMethod(MethodBody syntax) {
        MethodBody body = resolve(syntax);
        List<Node> statements = new ArrayList<>(body.statements());
        int last = statements.size() - 1;
        if (last < 0 || scope.unit().isLibrary() || !ForeignCalls.hasResult(statements.get(last))) {
            return body;
        }
        Node call = statements.get(last);
        statements.set(last, new Node.Return(call, call.position()));
        return new MethodBody(body.parameters(), body.temporaries(), body.pragmas(), statements);
    }

    private ForeignCalls foreignCalls(SourcePosition position) {
        return new ForeignCalls(scope, new Trees(environment, position), name -> resolveName(name, position));
    }

    /** Another system's primitive always fails here, leaving nil in any variable for its error code. */
    private void ignorePrimitive(Pragma pragma, List<Local> temporaries) {
        if (pragma.selector().endsWith("error:")) {
            temporaries.add(new Local(pragma.text(pragma.arguments().size() - 1), false, pragma.position()));
        }
        environment.diagnostics.warning(
                pragma.position(), "only the class library has primitives, so the method's statements always run");
    }

    private List<Node> resolveWithin(List<Local> parameters, List<Local> temporaries, List<Node> statements) {
        Map<String, @Nullable Binding> hidden = new HashMap<>();
        declare(parameters, hidden);
        declare(temporaries, hidden);
        List<Node> resolved = new ArrayList<>();
        boolean hasReturned = false;
        for (Node statement : statements) {
            if (hasReturned) {
                environment.diagnostics.warning(statement.position(), "this statement follows a return, so never runs");
                break;
            }
            resolved.add(resolve(statement));
            hasReturned = statement instanceof Node.Return;
        }
        for (Map.Entry<String, @Nullable Binding> entry : hidden.entrySet()) {
            Binding outer = entry.getValue();
            if (outer == null) {
                locals.remove(entry.getKey());
            } else {
                locals.put(entry.getKey(), outer);
            }
        }
        return resolved;
    }

    private void declare(List<Local> declared, Map<String, @Nullable Binding> hidden) {
        for (Local local : declared) {
            String name = local.identifier();
            if (RESERVED.contains(name) || name.indexOf('.') >= 0) {
                environment.diagnostics.error(local.position(), "'" + name + "' cannot be the name of a variable");
            } else if (!hidden.containsKey(name)) {
                hidden.put(name, locals.put(name, local));
            } else if (!name.equals("_")) {
                environment.complain(scope.unit(), local.position(), "'" + name + "' is declared twice");
            }
        }
    }

    private Node resolve(Node node) {
        if (node instanceof Node.Variable variable && variable.binding() instanceof Binding.Undeclared name) {
            return resolveName(name.identifier(), variable.position());
        } else if (node instanceof Node.Send send) {
            Node.Send resolved = resolveSend(send);
            return ForeignCalls.isDeclaration(send)
                    ? foreignCalls(send.position()).expand(resolved)
                    : resolved;
        } else if (node instanceof Node.Block block) {
            List<Node> statements = resolveWithin(block.parameters(), block.temporaries(), block.statements());
            return new Node.Block(block.parameters(), block.temporaries(), statements, block.position());
        } else if (node instanceof Node.Assignment assignment) {
            return resolveAssignment(assignment);
        } else if (node instanceof Node.Return result) {
            return new Node.Return(resolve(result.value()), result.position());
        } else if (node instanceof Node.Cascade cascade) {
            Node receiver = resolveReceiver(cascade.receiver());
            List<Node.Send> messages = new ArrayList<>();
            for (Node.Send message : cascade.messages()) {
                messages.add(resolveSend(message));
            }
            return new Node.Cascade(receiver, messages, cascade.position());
        } else if (node instanceof Node.Brace brace) {
            return new Node.Brace(resolveAll(brace.elements()), brace.position());
        }
        return node;
    }

    private List<Node> resolveAll(List<Node> nodes) {
        List<Node> resolved = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            resolved.add(resolve(node));
        }
        return resolved;
    }

    private Node.Send resolveSend(Node.Send send) {
        return new Node.Send(
                resolveReceiver(send.receiver()), send.selector(), resolveAll(send.arguments()), send.position());
    }

    /** Anywhere else, {@code super} is just the receiver. */
    private Node resolveReceiver(Node receiver) {
        return receiver instanceof Node.Variable variable
                        && variable.binding().identifier().equals("super")
                ? new Node.Variable(Binding.Pseudo.SUPER, variable.position())
                : resolve(receiver);
    }

    private Node resolveName(String name, SourcePosition position) {
        Binding binding = find(name);
        ClassDef streams = binding == null && isStandardStream(name, scope.unit())
                ? environment.globals.libraryClass("Stdio")
                : null;
        if (streams != null) {
            Trees trees = new Trees(environment, position);
            return trees.send(trees.reference(streams), name);
        }
        String path = binding == null ? pathInNamespace(name) : null;
        if (path != null) {
            return new Node.Send(resolveOuter(path, position), "at:", List.of(keyOf(path, position)), position);
        }
        if (binding == null && standsForVariable(name)) {
            return new Node.Send(resolveName("self", position), name, List.of(), position);
        }
        binding = binding != null ? binding : missing(name, position);
        if (binding instanceof Binding.Undeclared && scope.unit().origin() == Origin.EXPORTED) {
            // An image's globals may have lower-case names, which Smalltalk at:put: can yet compute.
            binding = new Binding.Shared(environment.globals.intern(name));
        }
        return new Node.Variable(binding, position);
    }

    /** Whether the library has this accessor in place of an instance variable that an image's class has. */
    private boolean standsForVariable(String selector) {
        for (ClassDef each = scope.owner(); each != null; each = each.superclass()) {
            MethodDef method = each.method(scope.side(), selector);
            if (method != null) {
                return method.isLibrary() && method.pragma("standsForVariable") != null;
            }
        }
        return false;
    }

    /** Whether the name is one of the globals that GNU Smalltalk has for the standard streams. */
    static boolean isStandardStream(String name, Unit unit) {
        return unit.dialect() == Dialect.GNU
                && (name.equals("stdin") || name.equals("stdout") || name.equals("stderr"));
    }

    private Node resolveAssignment(Node.Assignment assignment) {
        String name = assignment.target().identifier();
        SourcePosition position = assignment.position();
        Node value = resolve(assignment.value());
        Binding target = assignment.target() instanceof Binding.Undeclared ? find(name) : assignment.target();
        String path = target == null ? pathInNamespace(name) : null;
        if (path != null) {
            return new Node.Send(
                    resolveOuter(path, position), "at:put:", List.of(keyOf(path, position), value), position);
        }
        if (target == null && standsForVariable(name + ":")) {
            return new Node.Send(resolveName("self", position), name + ":", List.of(value), position);
        }
        String obstacle = obstacleToAssigning(name, target);
        if (obstacle != null) {
            environment.complain(
                    scope.unit(), position, "'" + name + "' cannot be assigned, because it is " + obstacle);
            target = new Binding.Undeclared(name);
        }
        return new Node.Assignment(target != null ? target : missing(name, position), value, position);
    }

    private static @Nullable String obstacleToAssigning(String name, @Nullable Binding target) {
        if (target instanceof Local local && local.isArgument()) {
            return "an argument";
        } else if (target instanceof Binding.ClassRef) {
            return "a class";
        }
        boolean isInstance = target instanceof Binding.Shared shared
                && shared.variable().kind() == SharedVariable.Kind.GLOBAL_INSTANCE;
        return isInstance || RESERVED.contains(name) ? "a constant" : null;
    }

    private @Nullable Binding find(String name) {
        Binding local = locals.get(name);
        if (local != null) {
            return local;
        }
        return switch (name) {
            case "self", "super" -> Binding.Pseudo.SELF;
            case "thisContext" -> Binding.Pseudo.THIS_CONTEXT;
            default -> scope.find(name);
        };
    }

    /** The full path of a name that is looked up in a namespace at run time, or null. */
    private @Nullable String pathInNamespace(String name) {
        String path = FileBuilder.withoutRoot(name);
        String found = environment.findInNamespaces(path, scope.namespace());
        return found == null && environment.isNamespace(Environment.outerOf(path)) ? path : found;
    }

    private Node resolveOuter(String path, SourcePosition position) {
        String outer = Environment.outerOf(path);
        return resolveName(outer.isEmpty() ? "Smalltalk" : "Smalltalk." + outer, position);
    }

    private static Node keyOf(String path, SourcePosition position) {
        return new Node.Literal(new Value.Symbol(Environment.lastOf(path)), position);
    }

    private Binding missing(String name, SourcePosition position) {
        if (!Character.isUpperCase(name.charAt(0))) {
            ClassDef presumed = scope.owner().presumedAncestor();
            if (presumed != null) {
                return new Binding.Field(new InstanceVariable(name, presumed, scope.side()));
            }
            environment.complain(scope.unit(), position, "the variable '" + name + "' is not declared" + hint(name));
            return new Binding.Undeclared(name);
        }
        boolean isNews = scope.unit().origin() == Origin.EXPORTED
                ? environment.globals.variableNamed(name) == null
                : !scope.unit().isLibrary() || environment.checksLibrary;
        if (isNews && !environment.expectsMore() && !environment.omittedClasses.contains(name)) {
            environment.diagnostics.warning(position, "the global '" + name + "' is not defined" + hint(name));
        }
        return new Binding.Shared(environment.globals.intern(FileBuilder.withoutRoot(name)));
    }

    private String hint(String name) {
        return environment.suggestions.hint(name, this::namesInSight);
    }

    private List<String> namesInSight() {
        List<String> candidates = new ArrayList<>(new TreeSet<>(locals.keySet()));
        candidates.addAll(RESERVED);
        candidates.addAll(scope.names());
        return candidates;
    }
}
