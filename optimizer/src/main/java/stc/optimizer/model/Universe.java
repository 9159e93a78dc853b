package stc.optimizer.model;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Patch;
import stc.frontend.model.Program;
import stc.frontend.model.Selectors;
import stc.frontend.model.Side;
import stc.ir.ClassSet;
import stc.ir.layout.Format;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.traits.Lookup;

/** Everything that the program could use, whether or not it does: classes, selectors and static objects. */
public final class Universe {
    private final Program program;
    private final Layout layout;
    private final HostInterface host;
    private final Lookup lookup;
    private final RuntimeClass[] classes;
    private final Map<ClassDef, RuntimeClass> instanceSides = new HashMap<>();
    private final Map<ClassDef, RuntimeClass> classSides = new HashMap<>();
    private final Map<String, Selector> selectors = new HashMap<>();
    private final ClassSet known;
    private final Literals literals = new Literals(this);
    private final Mirrors mirrors = new Mirrors(this);

    public Universe(Program program, Layout layout) {
        this(program, layout, HostInterface.NONE);
    }

    public Universe(Program program, Layout layout, HostInterface host) {
        this.host = host;
        this.program = program;
        this.layout = layout;
        this.lookup = new Lookup(program);
        classes = new RuntimeClass[2 * program.classes().size() + 1];
        Map<ClassDef, KernelClass> kernel = new HashMap<>();
        for (KernelClass each : KernelClass.values()) {
            kernel.put(program.libraryClass(each.className()), each);
        }
        int nextId = KernelClass.LIMIT;
        for (ClassDef definition : program.classes()) {
            KernelClass kernelClass = kernel.get(definition);
            defineClass(definition, kernelClass == null ? nextId++ : kernelClass.number(), kernelClass);
        }
        for (ClassDef definition : program.classes()) {
            defineMetaclass(definition, nextId++);
        }
        BitSet ids = new BitSet();
        ids.set(1, nextId);
        known = ClassSet.of(ids);
    }

    public Program program() {
        return program;
    }

    public Openness openness() {
        return program.boundary().openness();
    }

    /** Whether the class is compiled here, rather than in the program that loads this library. */
    public boolean owns(RuntimeClass runtimeClass) {
        return program.boundary().owns(runtimeClass.definition());
    }

    /** Null unless a patch is being compiled. */
    public @Nullable Patch patch() {
        return program.boundary().patch();
    }

    public RuntimeClass holderOf(Patch.Member member) {
        return classOf(member.holder(), member.side());
    }

    /** Whether an umbilical may change what instances of {@code receiver} run in the routine's place. */
    public boolean isReplaceable(Routine routine, RuntimeClass receiver) {
        return program.boundary().hasUmbilical()
                && !(routine.isInLibrary() && receiver.definition().isLibrary());
    }

    /** The classes that have an id. Where libraries are loaded, there are others. */
    public ClassSet known() {
        return known;
    }

    public Layout layout() {
        return layout;
    }

    public HostInterface host() {
        return host;
    }

    public Lookup lookup() {
        return lookup;
    }

    public Literals literals() {
        return literals;
    }

    public Mirrors mirrors() {
        return mirrors;
    }

    /** Ids run from 1 to just below this. */
    public int classLimit() {
        return classes.length;
    }

    public RuntimeClass classWithId(int id) {
        return classes[id];
    }

    public RuntimeClass classOf(ClassDef definition, Side side) {
        return Objects.requireNonNull((side == Side.CLASS ? classSides : instanceSides).get(definition));
    }

    public RuntimeClass kernel(KernelClass kernelClass) {
        return classes[kernelClass.number()];
    }

    public RuntimeClass libraryClass(String name) {
        return classOf(program.libraryClass(name), Side.INSTANCE);
    }

    /** Where a VariableBinding keeps its variable's value. */
    public Field valueOfBinding() {
        return libraryClass("VariableBinding").field("value");
    }

    /** The class of the object that a program sees as {@code runtimeClass}. */
    public RuntimeClass metaclassOf(RuntimeClass runtimeClass) {
        return runtimeClass.isMetaclass() ? libraryClass("Metaclass") : classOf(runtimeClass.definition(), Side.CLASS);
    }

    /** The class that is the one instance of a metaclass, or null for any other. */
    public @Nullable RuntimeClass describedBy(RuntimeClass metaclass) {
        return metaclass.isMetaclass() ? classOf(metaclass.definition(), Side.INSTANCE) : null;
    }

    /** What {@code basicNew} makes when the receiver's class is {@code metaclass}, or null if it fails. */
    public @Nullable RuntimeClass madeBy(RuntimeClass metaclass) {
        RuntimeClass described = describedBy(metaclass);
        return described != null && described.isInstantiable() ? described : null;
    }

    public ClassSet classesSuchThat(Predicate<RuntimeClass> test) {
        BitSet ids = new BitSet();
        for (int id = 1; id < classLimit(); id++) {
            ids.set(id, test.test(classWithId(id)));
        }
        return ClassSet.of(ids);
    }

    public Selector selector(String name) {
        Selector selector = selectors.get(name);
        if (selector == null) {
            selector = new Selector(name, Selectors.argumentCount(name), null);
            selectors.put(name, selector);
        }
        return selector;
    }

    /** What a send to {@code super} asks for, where it may be looked up when the program runs. */
    public Selector selectorAbove(RuntimeClass user, String name) {
        return selectors.computeIfAbsent(
                name + " " + user.id(), key -> new Selector(name, Selectors.argumentCount(name), user));
    }

    private void defineClass(ClassDef definition, int id, @Nullable KernelClass kernelClass) {
        ClassDef parent = definition.superclass();
        RuntimeClass superclass = parent == null ? null : classOf(parent, Side.INSTANCE);
        boolean instantiable = !definition.isTrait() && (kernelClass == null || isInstantiable(kernelClass));
        if (superclass != null && !superclass.isInstantiable()) {
            instantiable = false;
        }
        classes[id] = new RuntimeClass(
                id, definition, Side.INSTANCE, superclass, formatOf(definition, kernelClass), instantiable);
        instanceSides.put(definition, classes[id]);
    }

    private void defineMetaclass(ClassDef definition, int id) {
        ClassDef parent = definition.superclass();
        RuntimeClass superclass =
                parent != null ? classOf(parent, Side.CLASS) : libraryClass(definition.isTrait() ? "Trait" : "Class");
        classes[id] = new RuntimeClass(id, definition, Side.CLASS, superclass, Format.FIXED, false);
        classSides.put(definition, classes[id]);
    }

    private static boolean isInstantiable(KernelClass kernelClass) {
        return switch (kernelClass) {
            case SMALL_INTEGER, CHARACTER, UNDEFINED_OBJECT, FALSE, TRUE, FLOAT, BLOCK_CLOSURE, CELL -> false;
            case LARGE_POSITIVE_INTEGER, LARGE_NEGATIVE_INTEGER, ARRAY, STRING, SYMBOL, BYTE_ARRAY, WORD_ARRAY -> true;
        };
    }

    private static Format formatOf(ClassDef definition, @Nullable KernelClass kernelClass) {
        if (kernelClass == KernelClass.FLOAT) {
            return Format.BOXED_FLOAT;
        }
        if (kernelClass == KernelClass.BLOCK_CLOSURE) {
            return Format.CLOSURE;
        }
        return switch (definition.shape()) {
            case FIXED -> Format.FIXED;
            case POINTER -> Format.POINTERS;
            case WEAK -> Format.WEAK;
            case BYTE -> Format.BYTES;
            case WORD -> Format.WORDS;
            case DOUBLE -> Format.DOUBLES;
            case EPHEMERON -> Format.EPHEMERON;
        };
    }
}
