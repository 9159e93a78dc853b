package stc.optimizer.build;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Pragma;
import stc.frontend.ast.Value;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Shape;
import stc.optimizer.model.ThreadSlot;
import stc.optimizer.model.Universe;

/**
 * Writes the IR of a method with a {@code <primitive:>} or {@code <runtime:>} pragma. Its statements become a routine
 * of their own, called when the primitive fails, so that what gets inlined is small.
 */
public final class Primitives {
    /** The most arguments that {@code valueWithArguments:} and {@code perform:withArguments:} pass on. */
    private static final int MAX_SPREAD_ARGUMENTS = 15;

    private final MethodUse use;
    private final Emitter code;
    private final Instr[] operands;
    private final Instr receiver;
    private final Block failure;

    private Primitives(MethodUse use) {
        this.use = use;
        List<Declaration> own = Declaration.ofPrimitive(use);
        Position start = Scopes.start(use, use.name, use.method.position(), own);
        code = new Emitter(use.routines.universe(), use.name, use.parameterCount(), start);
        operands = code.parameters();
        Scopes.enterPrimitive(use, code, own, operands);
        receiver = operands[0];
        failure = code.newBlock();
    }

    static @Nullable Pragma pragmaOf(MethodDef method) {
        if (method.isLibrary()) {
            for (Pragma pragma : method.pragmas()) {
                if (pragma.selector().startsWith("primitive:")
                        || pragma.selector().startsWith("runtime:")) {
                    return pragma;
                }
            }
        }
        return null;
    }

    /** An inlined {@code ^} becomes a jump, which would pass a clean-up by. */
    static boolean isInlinable(Pragma pragma) {
        return !pragma.text(0).equals("valueIfCurtailed");
    }

    static Function build(MethodUse use, Pragma pragma) {
        return new Primitives(use).build(pragma);
    }

    private Function build(Pragma pragma) {
        use.probes.atEntry(code);
        if (pragma.selector().startsWith("runtime:")) {
            callRuntime(pragma);
        } else if (!objectPrimitive(pragma.text(0))
                && !new ElementPrimitives(code, use.user, operands, failure).emit(pragma.text(0))
                && !new NumberPrimitives(code, use.user, operands, failure).emit(pragma)) {
            throw new IllegalStateException(pragma.position() + ": there is no primitive '" + pragma.text(0) + "'");
        }
        // The statements have a frame of their own, so backtraces leave this one out.
        code.in(failure).at(Position.NONE);
        code.answer(code.invoke(use.statements(Routine.Role.FALLBACK), operands));
        return code.finish();
    }

    private boolean objectPrimitive(String name) {
        switch (name) {
            case "identical" -> code.answerWhether((yes, no) -> code.branchOnIdentity(receiver, operands[1], yes, no));
            case "isKindOf" ->
                code.answerWhether((yes, no) -> code.end(Op.IS_KIND_OF, Kind.VOID, operands.clone(), yes, no));
            case "class" -> code.answer(code.value(Op.CLASS_OF, null, receiver));
            case "respondsTo" -> answerCall(Primitive.Builtin.RESPONDS_TO);
            case "shallowCopy" -> answerCall(Primitive.Builtin.SHALLOW_COPY);
            case "basicNew" -> answerAttempt(Primitive.Builtin.BASIC_NEW, operands);
            case "basicNewIndexed" -> answerAttempt(Primitive.Builtin.BASIC_NEW_INDEXED, operands);
            case "fieldAt" -> answerAttempt(Primitive.Builtin.FIELD_AT, operands);
            case "fieldAtPut" -> answerAttempt(Primitive.Builtin.FIELD_AT_PUT, operands);
            case "copyElements" -> answerAttempt(Primitive.Builtin.COPY_ELEMENTS, operands);
            case "perform" -> answerAttempt(Primitive.Builtin.PERFORM, operands);
            case "performWithArguments" -> performWithArguments();
            case "value" -> {
                requireArity(operands.length - 1, failure);
                code.answer(code.value(Op.CALL_BLOCK, null, operands.clone()));
            }
            case "valueWithArguments" -> valueWithArguments();
            case "argumentCount" ->
                code.answer(code.value(Op.ARGUMENT_COUNT, null, receiver).typed(ClassSet.SMALL_INTEGER));
            case "valueIfCurtailed" -> {
                Instr frame = code.emit(Op.ENTER_CLEANUP, Kind.WORD, operands[1]);
                Instr result = code.send("value", receiver);
                code.effect(Op.LEAVE_FRAME, null, frame);
                code.answer(result);
            }
            case "handlers" -> code.answer(code.value(Op.SLOT_GET, ThreadSlot.HANDLERS));
            case "currentProcess" -> code.answer(code.value(Op.SLOT_GET, ThreadSlot.PROCESS));
            case "setHandlers" -> setSlot(ThreadSlot.HANDLERS);
            case "setCurrentProcess" -> setSlot(ThreadSlot.PROCESS);
            case "hostMaySend" -> code.answer(code.bool(code.universe().host().maySend()));
            case "runProgram" -> runProgram();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void answerCall(Primitive primitive) {
        code.answer(code.value(Op.PRIMITIVE, primitive, operands.clone()));
    }

    private void answerAttempt(Primitive primitive, Instr[] arguments) {
        code.answer(code.attempt(Op.TRY_PRIMITIVE, Kind.OOP, failure, arguments.clone())
                .with(primitive));
    }

    private void setSlot(ThreadSlot slot) {
        code.effect(Op.SLOT_SET, slot, operands[1]);
        code.answer(receiver);
    }

    private void requireArity(int count, Block otherwise) {
        code.attempt(Op.TAKES_ARGUMENTS, Kind.VOID, otherwise, receiver).withNumber(count);
    }

    private void valueWithArguments() {
        Instr length = lengthOfArray(operands[1]);
        for (int count = 0; count <= MAX_SPREAD_ARGUMENTS; count++) {
            Block next = code.newBlock();
            requireArity(count, next);
            code.require(Condition.EQUAL, length, code.integer(count), failure);
            code.answer(code.value(Op.CALL_BLOCK, null, Cursor.prepend(receiver, elementsOf(operands[1], count))));
            code.in(next);
        }
        code.jump(failure);
    }

    private void performWithArguments() {
        Instr length = lengthOfArray(operands[2]);
        for (int count = 0; count <= MAX_SPREAD_ARGUMENTS; count++) {
            Block next = code.newBlock();
            code.require(Condition.EQUAL, length, code.integer(count), next);
            Instr[] arguments = Cursor.prepend(operands[1], elementsOf(operands[2], count));
            answerAttempt(Primitive.Builtin.PERFORM, Cursor.prepend(receiver, arguments));
            code.in(next);
        }
        code.jump(failure);
    }

    private Instr lengthOfArray(Instr array) {
        code.requireClass(array, ClassSet.ARRAY, failure);
        return code.length(Shape.ARRAY, array);
    }

    private Instr[] elementsOf(Instr array, int count) {
        Instr[] elements = new Instr[count];
        for (int i = 0; i < count; i++) {
            elements[i] = code.value(Op.ELEMENT_GET, Shape.ARRAY, array, code.integer(i + 1));
        }
        return elements;
    }

    private void runProgram() {
        Universe universe = code.universe();
        code.at(Position.NONE);
        Instr last = receiver;
        for (MethodDef method : universe.program().startUp()) {
            Instr owner = method.side() == Side.CLASS
                    ? code.constant(universe.mirrors().classObject(method.owner()))
                    : code.nil();
            last = code.invoke(
                    new MethodUse(use.routines, method, universe.classOf(method.owner(), method.side()))
                            .statements(Routine.Role.SCRIPT),
                    owner);
        }
        code.answer(universe.patch() == null ? receiver : last);
    }

    private void callRuntime(Pragma pragma) {
        ClassSet answers = ClassSet.NONE;
        boolean answersReceiver = false;
        for (Value answer : ((Value.Array) pragma.arguments().get(1)).elements()) {
            String name = answer instanceof Value.Symbol symbol
                    ? symbol.value()
                    : answer == Value.Constant.NIL ? "nil" : "Boolean";
            answersReceiver |= name.equals("self");
            answers = answers.union(classesNamed(name));
        }
        if (pragma.selector().endsWith("given:")) {
            code.requireClass(operands[operands.length - 1], classesNamed(pragma.text(2)), failure);
        }
        Primitive primitive = new Primitive.Declared(pragma.text(0), answers, answersReceiver);
        if (use.method.body().statements().isEmpty()) {
            answerCall(primitive);
        } else {
            answerAttempt(primitive, operands);
        }
    }

    private ClassSet classesNamed(String name) {
        return switch (name) {
            case "self" -> ClassSet.NONE;
            case "nil" -> ClassSet.NIL;
            case "Boolean" -> ClassSet.BOOLEAN;
            case "Integer" -> ClassSet.SMALL_INTEGER.union(ClassSet.LARGE_INTEGER);
            default -> code.universe().libraryClass(name).asSet();
        };
    }
}
