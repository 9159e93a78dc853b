package stc.optimizer.build;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.model.Openness;
import stc.frontend.model.SharedVariable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.debug.Scope;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Cell;
import stc.optimizer.model.Mirrors;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;
import stc.optimizer.model.Universe;
import stc.traits.Answer;

/**
 * Translates the statements of a method, or of one of its closures, to IR. Temporaries become SSA values, and every
 * message that {@link OpenCoding} leaves alone becomes a send, even {@code +}.
 */
final class Translator {
    private final MethodUse use;
    private final Captures captures;
    private final Emitter code;
    private final Scopes scopes;
    private final ControlFlow controlFlow;
    private final Map<Local, Integer> variables = new HashMap<>();
    private final Instr[] parameters;
    /** What the closure being translated holds, or null in the method itself. */
    private final @Nullable List<Local> closureContents;

    private int variableCount;
    private @Nullable Instr cascadeReceiver;

    private Translator(MethodUse use, Position start, int parameterCount, @Nullable List<Local> closureContents) {
        this.use = use;
        this.captures = use.captures();
        this.code = new Emitter(use.routines.universe(), start.method(), parameterCount, start);
        this.scopes = new Scopes(use, code);
        this.controlFlow = new ControlFlow(this, use, code);
        this.parameters = code.parameters();
        this.closureContents = closureContents;
    }

    static Function ofMethod(MethodUse use, Routine.Role role) {
        List<Declaration> own = Declaration.ofMethod(use);
        Position start = Scopes.start(use, use.name, use.method.position(), own);
        Translator translator = new Translator(use, start, use.parameterCount(), null);
        if (role != Routine.Role.FALLBACK) {
            use.probes.atEntry(translator.code);
        }
        return translator.method(use.method.body(), own);
    }

    static Function ofBlock(MethodUse use, Node.Block block) {
        List<Declaration> own = Declaration.ofClosure(use, block);
        Position start = Scopes.start(use, use.blockName(), block.position(), own);
        int parameterCount = block.parameters().size() + 1;
        return new Translator(use, start, parameterCount, use.captures().of(block)).block(block, own);
    }

    private Function method(MethodBody body, List<Declaration> own) {
        declare(Captures.SELF, parameters[0]);
        Block landing = null;
        if (captures.needsHome()) {
            Block start = code.newBlock();
            landing = code.newBlock();
            Instr home = code.end(Op.ENTER_HOME, Kind.OOP, new Instr[0], start, landing)
                    .typed(ClassSet.CELL);
            code.in(start);
            declare(Captures.HOME, home);
        }
        declareAll(body.parameters(), body.temporaries(), arguments());
        scopes.enterFunction(own, variables, null);
        Position entered = code.position();
        for (Node statement : body.statements()) {
            use.probes.before(statement, code);
            evaluate(statement);
        }
        returnFromMethod(parameters[0]);
        if (landing != null) {
            code.in(landing).at(entered).answer(code.value(Op.LANDED, null));
        }
        return scopes.finish();
    }

    private Function block(Node.Block block, List<Declaration> own) {
        declareAll(block.parameters(), block.temporaries(), arguments());
        scopes.enterFunction(own, variables, parameters[0]);
        code.answer(valueOf(block));
        return scopes.finish();
    }

    private Instr[] arguments() {
        return Arrays.copyOfRange(parameters, 1, parameters.length);
    }

    /** Translates a block's statements in place, with variables that are new each time, and answers its value. */
    Instr statementsOf(Node.Block block, Instr... arguments) {
        Scope outer = code.position().scope();
        declareAll(block.parameters(), block.temporaries(), arguments);
        List<Declaration> own = Declaration.ofLocals(use, block.parameters());
        own.addAll(Declaration.ofLocals(use, block.temporaries()));
        scopes.enterBlock(own, variables);
        Instr value = valueOf(block);
        scopes.returnTo(outer);
        return value;
    }

    private Instr valueOf(Node.Block block) {
        Instr last = null;
        for (Node statement : block.statements()) {
            use.probes.before(statement, code);
            last = evaluate(statement);
        }
        return last == null ? code.nil() : last;
    }

    int newVariable() {
        return variableCount++;
    }

    void moveTo(Node node) {
        int line = node.position().line();
        if (line != code.position().line()) {
            code.at(code.position().onLine(line));
        }
    }

    Instr evaluate(Node node) {
        if (node instanceof Node.Send send) {
            OpenCoding.Form form = use.formOf(send);
            Instr value = form == OpenCoding.Form.SEND ? send(send) : controlFlow.evaluate(form, send);
            moveTo(send);
            return value;
        }
        if (node instanceof Node.CascadeReceiver) {
            return Objects.requireNonNull(cascadeReceiver);
        }
        moveTo(node);
        if (node instanceof Node.Variable variable) {
            return read(variable.binding());
        } else if (node instanceof Node.Literal literal) {
            return literal(literal.value());
        } else if (node instanceof Node.Assignment assignment) {
            Instr value = evaluate(assignment.value());
            moveTo(node);
            write(assignment.target(), value);
            return value;
        } else if (node instanceof Node.Return result) {
            return returning(result);
        } else if (node instanceof Node.Block block) {
            return closure(block);
        } else if (node instanceof Node.Cascade cascade) {
            return cascade(cascade);
        } else if (node instanceof Node.ForeignCall call) {
            Instr[] operands = evaluateAll(call.operands());
            moveTo(call);
            return new ForeignCalls(code).emit(call, operands);
        }
        return code.value(Op.NEW_ARRAY, null, evaluateAll(((Node.Brace) node).elements()))
                .typed(ClassSet.ARRAY);
    }

    private Instr[] evaluateAll(List<Node> nodes) {
        Instr[] values = new Instr[nodes.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluate(nodes.get(i));
        }
        return values;
    }

    private Instr literal(Value value) {
        if (value instanceof Value.Real real) {
            return code.box(code.rawDouble(real.value()));
        }
        return code.constant(code.universe().literals().of(value));
    }

    private Instr send(Node.Send send) {
        Instr receiver = evaluate(send.receiver());
        Instr[] arguments = evaluateAll(send.arguments());
        moveTo(send);
        if (!send.isSuper()) {
            return code.send(send.selector(), Cursor.prepend(receiver, arguments));
        }
        Universe universe = code.universe();
        Answer answer = universe.lookup().findAbove(use.user.definition(), use.user.side(), send.selector());
        Routine routine = use.routines.of(answer, universe.selector(send.selector()));
        if (universe.openness() != Openness.SEALED && !isInSuperclass(routine)) {
            Send lookup = new Send(universe.selectorAbove(use.user, send.selector()), ClassSet.ALL);
            return code.value(Op.SEND, lookup, Cursor.prepend(receiver, arguments));
        }
        if (routine != null) {
            return code.invoke(routine, Cursor.prepend(receiver, arguments));
        }
        return code.send(
                "doesNotUnderstand:", receiver, code.message(universe, code.symbol(send.selector()), arguments));
    }

    /** Then no library can put another method in between. */
    private boolean isInSuperclass(@Nullable Routine routine) {
        return routine != null
                && routine.holder().equals(use.user.superclass())
                && code.universe().owns(routine.holder())
                && !code.universe().isReplaceable(routine, routine.holder());
    }

    private Instr cascade(Node.Cascade cascade) {
        Instr receiver = evaluate(cascade.receiver());
        Instr last = receiver;
        for (Node.Send message : cascade.messages()) {
            cascadeReceiver = receiver;
            last = evaluate(message);
        }
        return last;
    }

    private Instr closure(Node.Block block) {
        List<Local> contents = captures.of(block);
        Instr[] values = new Instr[contents.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = holderOf(contents.get(i));
        }
        return code.value(Op.CLOSURE, use.block(block), values).typed(ClassSet.CLOSURE);
    }

    private Instr returning(Node.Return result) {
        Instr value = evaluate(result.value());
        moveTo(result);
        if (closureContents == null) {
            returnFromMethod(value);
        } else {
            code.effect(Op.RETURN_TO_HOME, null, holderOf(Captures.HOME), value);
            code.sendToRuntime("cannotReturn:", value);
            code.unreachable();
        }
        code.in(code.newBlock());
        return value;
    }

    private void returnFromMethod(Instr value) {
        if (captures.needsHome()) {
            code.effect(Op.LEAVE_FRAME, null, holderOf(Captures.HOME));
        }
        code.answer(value);
    }

    private void declareAll(List<Local> arguments, List<Local> temporaries, Instr[] values) {
        for (int i = 0; i < arguments.size(); i++) {
            declare(arguments.get(i), values[i]);
        }
        for (Local temporary : temporaries) {
            declare(temporary, code.nil());
        }
    }

    private void declare(Local variable, Instr value) {
        Cell cell = captures.cellOf(variable);
        int number = newVariable();
        variables.put(variable, number);
        Instr holder =
                cell == null ? value : code.value(Op.NEW_CELL, cell, value).typed(ClassSet.CELL);
        code.set(number, holder);
        scopes.declare(variable, holder);
    }

    /** A variable's value, or its cell if it has one. */
    private Instr holderOf(Local variable) {
        Integer number = variables.get(variable);
        if (number != null) {
            return code.get(number, Kind.OOP);
        }
        return code.value(Op.CAPTURED, null, parameters[0])
                .withNumber(Objects.requireNonNull(closureContents).indexOf(variable));
    }

    private Instr read(Binding binding) {
        Mirrors mirrors = code.universe().mirrors();
        if (binding instanceof Local variable) {
            Cell cell = captures.cellOf(variable);
            return cell == null ? holderOf(variable) : code.value(Op.CELL_GET, cell, holderOf(variable));
        } else if (binding instanceof Binding.Field field) {
            return code.value(Op.FIELD_GET, use.user.field(field.variable()), holderOf(Captures.SELF));
        } else if (binding instanceof Binding.Pseudo pseudo) {
            return pseudo == Binding.Pseudo.THIS_CONTEXT
                    ? code.sendToRuntime("currentContext")
                    : holderOf(Captures.SELF);
        } else if (binding instanceof Binding.ClassRef reference) {
            return code.constant(mirrors.classObject(reference.definition()));
        } else if (binding instanceof Binding.Shared shared) {
            SharedVariable variable = shared.variable();
            return switch (variable.kind()) {
                case GLOBAL_INSTANCE -> code.constant(mirrors.instance(variable));
                case UNDEFINED_GLOBAL -> code.send("read", undefinedGlobal(variable));
                case CLASS_VARIABLE, TOP_LEVEL -> code.value(Op.GLOBAL_GET, mirrors.binding(variable));
            };
        }
        return undeclared(binding);
    }

    private void write(Binding binding, Instr value) {
        if (binding instanceof Local variable) {
            Cell cell = captures.cellOf(variable);
            if (cell == null) {
                code.set(Objects.requireNonNull(variables.get(variable)), value);
                scopes.assign(variable, value);
            } else {
                code.effect(Op.CELL_SET, cell, holderOf(variable), value);
            }
        } else if (binding instanceof Binding.Field field) {
            code.effect(Op.FIELD_SET, use.user.field(field.variable()), holderOf(Captures.SELF), value);
        } else if (binding instanceof Binding.Shared shared) {
            if (shared.variable().kind() == SharedVariable.Kind.UNDEFINED_GLOBAL) {
                code.send("write:", undefinedGlobal(shared.variable()), value);
            } else {
                code.effect(Op.GLOBAL_SET, code.universe().mirrors().binding(shared.variable()), value);
            }
        } else {
            undeclared(binding);
        }
    }

    private Instr undefinedGlobal(SharedVariable variable) {
        return code.constant(code.universe().mirrors().undefinedGlobal(variable, use.user, use.method));
    }

    private Instr undeclared(Binding binding) {
        return code.sendToRuntime("undeclaredVariable:", code.symbol(binding.identifier()));
    }
}
