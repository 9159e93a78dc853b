package stc.optimizer.flow;

import java.util.Arrays;
import java.util.BitSet;
import stc.ir.ClassSet;
import stc.ir.layout.KernelClass;
import stc.optimizer.model.Field;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.ThreadSlot;
import stc.optimizer.model.Universe;

/** What each primitive answers and stores. The receiver is always a method's {@code self}, so its classes are listed. */
final class PrimitiveFlow {
    private final Analysis analysis;
    private final Universe universe;
    private final Heap heap;

    PrimitiveFlow(Analysis analysis) {
        this.analysis = analysis;
        this.universe = analysis.universe;
        this.heap = analysis.heap;
    }

    Type resultOf(Primitive primitive, Type[] operands, Calls calls) {
        if (primitive instanceof Primitive.Declared declared) {
            Type result = resultOf(declared, operands[0]);
            return declared.text().equals("snapshot_next") ? result.join(toldOfSnapshots(calls.caller)) : result;
        }
        if (primitive instanceof Primitive.Foreign foreign) {
            return heap.instantiate(foreign.answers());
        }
        return switch ((Primitive.Builtin) primitive) {
            case BASIC_NEW, BASIC_NEW_INDEXED -> instancesMadeBy(operands[0].classes);
            case BASIC_SIZE, BASIC_AT, BASIC_AT_PUT -> Type.NONE;
            case SHALLOW_COPY -> operands[0];
            case FIELD_AT -> anyField(operands[0].classes, calls.caller);
            case FIELD_AT_PUT -> storeInAnyField(operands[0].classes, operands[2], calls.caller);
            case COPY_ELEMENTS -> copyElements(operands[0], operands[3].classes, calls.caller);
            case RESPONDS_TO -> {
                analysis.noteAskedAbout(operands[1]);
                yield Type.BOOLEAN;
            }
            case PERFORM -> perform(operands, calls);
        };
    }

    boolean mayFail(Primitive primitive, Type[] operands, Calls calls) {
        if (primitive == Primitive.Builtin.BASIC_NEW) {
            ClassSet receivers = operands[0].classes;
            for (int i = 0; i < receivers.size(); i++) {
                if (universe.madeBy(universe.classWithId(receivers.get(i))) == null) {
                    return true;
                }
            }
            return false;
        }
        return primitive != Primitive.Builtin.PERFORM
                || calls.misses()
                || !areKnownSelectors(operands[1], operands.length - 2);
    }

    private Type resultOf(Primitive.Declared primitive, Type receiver) {
        analysis.noteRuntimeFunction(primitive.text());
        if (primitive.text().equals("start_process")) {
            heap.global(ThreadSlot.PROCESS).add(receiver); // The new thread starts with it.
        }
        Type result = heap.instantiate(primitive.answers());
        if (primitive.answers().intersects(ClassSet.SYMBOL)) {
            result = result.join(Type.of(analysis.identities.computedSymbols));
        }
        if (primitive.answers().intersects(ClassSet.ARRAY)) {
            heap.elements(KernelClass.ARRAY.number()).add(result);
        }
        return primitive.answersReceiver() ? result.join(receiver) : result;
    }

    /** A resumed snapshot hands the library each object with this method, unless it is a block or a Symbol. */
    private Type toldOfSnapshots(Activation reader) {
        Selector selector = universe.selector("resumeFromSnapshot:");
        analysis.noteAskedAbout(analysis.identities.symbol(selector));
        BitSet classes = (BitSet) analysis.routines.thoseUnderstanding(selector).clone();
        classes.and(heap.instantiatedReadBy(reader));
        classes.clear(KernelClass.BLOCK_CLOSURE.number());
        classes.clear(KernelClass.CELL.number());
        classes.clear(KernelClass.SYMBOL.number());
        return Type.of(ClassSet.of(classes));
    }

    private Type instancesMadeBy(ClassSet metaclasses) {
        BitSet made = new BitSet();
        for (int i = 0; i < metaclasses.size(); i++) {
            RuntimeClass instanceClass = universe.madeBy(universe.classWithId(metaclasses.get(i)));
            if (instanceClass != null) {
                made.set(instanceClass.id());
            }
        }
        return heap.instantiate(ClassSet.of(made));
    }

    private Type anyField(ClassSet objects, Activation reader) {
        Type type = Type.NONE;
        for (int i = 0; i < objects.size(); i++) {
            heap.noteAccessByIndex(objects.get(i));
            for (Field field : universe.classWithId(objects.get(i)).fields()) {
                type = type.join(heap.read(objects.get(i), field, reader));
            }
        }
        return type;
    }

    private Type storeInAnyField(ClassSet objects, Type value, Activation writer) {
        for (int i = 0; i < objects.size(); i++) {
            RuntimeClass holder = universe.classWithId(objects.get(i));
            heap.noteAccessByIndex(holder.id());
            for (Field field : holder.fields()) {
                if (!field.declarer().definition().isLibrary() || analysis.admitsUnforeseen(writer)) {
                    heap.field(holder.id(), field).add(value);
                }
            }
        }
        return value;
    }

    private Type copyElements(Type target, ClassSet sources, Activation reader) {
        Type elements = Type.NONE;
        BitSet instantiated = heap.instantiatedReadBy(reader);
        for (int id = instantiated.nextSetBit(0); id >= 0; id = instantiated.nextSetBit(id + 1)) {
            if (sources.contains(id) && universe.classWithId(id).format().hasPointerElements()) {
                elements = elements.join(heap.elements(id).readBy(reader));
            }
        }
        for (int i = 0; i < target.classes.size(); i++) {
            if (universe.classWithId(target.classes.get(i)).format().hasPointerElements()) {
                heap.elements(target.classes.get(i)).add(elements);
            }
        }
        return target;
    }

    private Type perform(Type[] operands, Calls calls) {
        if (calls.areNew(operands)) {
            Type[] passed = Arrays.copyOfRange(operands, 1, operands.length);
            passed[0] = operands[0];
            for (Identity identity : operands[1].identities) {
                if (identity instanceof Identity.Symbols symbols) {
                    Selector selector = analysis.identities.soleSelectorOf(symbols);
                    if (selector == null) {
                        calls.link(analysis.performSummary(symbols, passed.length), passed[0], passed);
                    } else if (selector.arity() == passed.length - 1) {
                        analysis.notePerformed(selector, passed[0].classes);
                        calls.sendToEach(selector, passed, false);
                    }
                }
            }
        }
        return calls.result();
    }

    private boolean areKnownSelectors(Type type, int arity) {
        for (Identity identity : type.identities) {
            Selector selector =
                    identity instanceof Identity.Symbols symbols ? analysis.identities.soleSelectorOf(symbols) : null;
            if (selector == null || selector.arity() != arity) {
                return false;
            }
        }
        return type.classes.equals(ClassSet.SYMBOL) && type.identities.length > 0;
    }
}
