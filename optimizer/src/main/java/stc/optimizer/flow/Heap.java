package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.ClassSet;
import stc.ir.layout.KernelClass;
import stc.optimizer.model.Constant;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** Which classes have instances, and what their fields and elements may hold. There is one type for each class. */
final class Heap {
    private static final class Instances {
        final Variable[] fields;
        final Variable elements;
        final BitSet readFields = new BitSet();
        final List<StaticObject> statics = new ArrayList<>(1);

        Instances(Variable[] fields, Variable elements) {
            this.fields = fields;
            this.elements = elements;
        }
    }

    private final Universe universe;
    private final Identities identities;
    private final @Nullable Instances[] instances;
    private final BitSet instantiated = new BitSet();
    private final BitSet accessedByIndex = new BitSet();
    private final Readers instantiationReaders = new Readers();
    private final Map<RuntimeClass, Readers> awaited = new HashMap<>();
    private final Set<StaticObject> reached = new HashSet<>();
    private final Map<Attribute, Variable> globals = new HashMap<>();
    private final RuntimeClass bindingClass;
    private final RuntimeClass messageClass;
    private final RuntimeClass methodClass;
    private final Readers awaitingMessageArguments = new Readers();

    Heap(Universe universe, Identities identities) {
        this.universe = universe;
        this.identities = identities;
        instances = new Instances[universe.classLimit()];
        bindingClass = universe.libraryClass("VariableBinding");
        messageClass = universe.libraryClass("Message");
        methodClass = universe.libraryClass("CompiledMethod");
        instantiate(ClassSet.SMALL_INTEGER.union(ClassSet.NIL).union(ClassSet.BOOLEAN));
    }

    BitSet instantiated() {
        return instantiated;
    }

    BitSet instantiatedReadBy(Activation reader) {
        instantiationReaders.add(reader);
        return instantiated;
    }

    /** If the class has no instances yet, the reader is evaluated again when it does. */
    boolean hasInstances(int id, Activation reader) {
        if (!instantiated.get(id)) {
            awaited.computeIfAbsent(universe.classWithId(id), key -> new Readers())
                    .add(reader);
        }
        return instantiated.get(id);
    }

    boolean anyHasInstances(ClassSet classes, Activation reader) {
        if (!classes.isFinite()) {
            return true;
        }
        for (int i = 0; i < classes.size(); i++) {
            if (hasInstances(classes.get(i), reader)) {
                return true;
            }
        }
        return false;
    }

    Type instantiate(ClassSet classes) {
        for (int i = 0; i < classes.size(); i++) {
            instancesOf(classes.get(i));
        }
        return Type.of(classes);
    }

    Type reach(Constant constant) {
        if (constant instanceof Constant.Immediate immediate) {
            return instantiate(ClassSet.of(universe.layout().classOfImmediate(immediate.bits())));
        }
        if (!(constant instanceof StaticObject object)) {
            return Type.NIL;
        }
        if (reached.add(object)) {
            addStatic(object);
        }
        return object.isSymbol()
                ? identities.symbol(universe.selector(object.text()))
                : Type.of(object.runtimeClass().asSet());
    }

    boolean isReached(StaticObject object) {
        return reached.contains(object);
    }

    Variable field(int classId, Field field) {
        return instancesOf(classId).fields[field.index()];
    }

    /** The first read of a field is what gives the static objects their values in it. */
    Type read(int classId, Field field, Activation reader) {
        Instances state = instancesOf(classId);
        if (!state.readFields.get(field.index())) {
            state.readFields.set(field.index());
            for (int i = 0, count = state.statics.size(); i < count; i++) {
                state.fields[field.index()].add(reachField(state.statics.get(i), field));
            }
            if (classId == messageClass.id()) {
                awaitingMessageArguments.wake();
            }
        }
        return state.fields[field.index()].readBy(reader);
    }

    boolean isRead(int classId, Field field) {
        Instances state = instances[classId];
        return state != null && state.readFields.get(field.index());
    }

    void noteAccessByIndex(int classId) {
        accessedByIndex.set(classId);
    }

    boolean isAccessedOnlyByName(int classId) {
        Instances state = instances[classId];
        return !accessedByIndex.get(classId) && (state == null || state.statics.isEmpty());
    }

    Variable elements(int classId) {
        return instancesOf(classId).elements;
    }

    /** The variable of a binding or a {@link ThreadSlot}. */
    Variable global(Attribute holder) {
        Variable variable = globals.get(holder);
        if (variable == null) {
            variable = newSlot();
            globals.put(holder, variable);
        }
        return variable;
    }

    /** The Message that a failed send makes. */
    Type message(Selector selector) {
        field(messageClass.id(), messageClass.field("selector")).add(identities.missedSymbols.with(selector));
        instancesOf(KernelClass.SYMBOL.number());
        return Type.of(messageClass.asSet());
    }

    /** Most sends could fail, so their arguments count as stored in the Message only if something looks there. */
    void keepInMessage(Type[] operands, Activation sender) {
        Field arguments = messageClass.field("arguments");
        if (!isRead(messageClass.id(), arguments)) {
            awaitingMessageArguments.add(sender);
            return;
        }
        field(messageClass.id(), arguments).add(instantiate(ClassSet.ARRAY));
        for (int i = 1; i < operands.length; i++) {
            elements(KernelClass.ARRAY.number()).add(operands[i]);
        }
    }

    private Type reachField(StaticObject object, Field field) {
        Constant value = object.field(field);
        Type type = reach(value);
        return object.runtimeClass().equals(methodClass)
                        && field.equals(methodClass.field("selector"))
                        && value instanceof StaticObject symbol
                ? identities.describedSymbols.with(universe.selector(symbol.text()))
                : type;
    }

    private void addStatic(StaticObject object) {
        RuntimeClass runtimeClass = object.runtimeClass();
        Instances state = instancesOf(runtimeClass.id());
        state.statics.add(object);
        for (int i = state.readFields.nextSetBit(0); i >= 0; i = state.readFields.nextSetBit(i + 1)) {
            state.fields[i].add(reachField(object, runtimeClass.fields().get(i)));
        }
        for (Constant element : object.elements()) {
            state.elements.add(reach(element));
        }
        if (runtimeClass.equals(bindingClass)) {
            Variable value = field(bindingClass.id(), universe.valueOfBinding());
            global(object).flowInto(value);
            value.flowInto(global(object));
        }
    }

    private Instances instancesOf(int classId) {
        Instances state = instances[classId];
        return state == null ? firstInstance(universe.classWithId(classId)) : state;
    }

    private Instances firstInstance(RuntimeClass runtimeClass) {
        Variable[] fields = new Variable[runtimeClass.fields().size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = newSlot();
        }
        Instances state = new Instances(fields, newSlot());
        instances[runtimeClass.id()] = state;
        instantiated.set(runtimeClass.id());
        instantiationReaders.wake();
        Readers waiting = awaited.remove(runtimeClass);
        if (waiting != null) {
            waiting.wake();
        }
        if (runtimeClass.isKindOf(universe.kernel(KernelClass.STRING))) {
            // The runtime reads and writes a String's wide characters.
            int wide = runtimeClass.field("wide").index();
            state.readFields.set(wide);
            fields[wide].add(instantiate(ClassSet.of(KernelClass.WORD_ARRAY)));
        }
        return state;
    }

    private Variable newSlot() {
        Variable variable = identities.newVariable();
        variable.add(Type.NIL);
        return variable;
    }
}
