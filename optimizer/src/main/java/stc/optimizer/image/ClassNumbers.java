package stc.optimizer.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.ir.layout.KernelClass;
import stc.optimizer.flow.World;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Universe;

/**
 * The numbers in object headers. Only classes that the program uses have one, and they are given in depth-first order,
 * so that a test for a class with its subclasses is a test for a range.
 */
public final class ClassNumbers {
    private final Universe universe;
    private final int[] numbers;
    private final List<RuntimeClass> numbered = new ArrayList<>();
    private final BitSet used = new BitSet();

    ClassNumbers(World world) {
        universe = world.universe();
        numbers = new int[universe.classLimit()];
        for (KernelClass kernelClass : KernelClass.values()) {
            use(universe.kernel(kernelClass));
            number(universe.kernel(kernelClass));
        }
        use(universe.libraryClass("VariableBinding"));
        use(universe.libraryClass("Message"));
        ClassSet instantiated = world.instantiated().intersection(universe.known());
        for (int i = 0; i < instantiated.size(); i++) {
            use(universe.classWithId(instantiated.get(i)));
        }
        for (int id = used.nextSetBit(0); id >= 0; id = used.nextSetBit(id + 1)) {
            if (universe.classWithId(id).superclass() == null) {
                numberTree(universe.classWithId(id));
            }
        }
    }

    /** Zero for a class that has none. */
    public int of(int classId) {
        return numbers[classId];
    }

    /** Numbers run from 1 to just below this. */
    public int limit() {
        return numbered.size() + 1;
    }

    /** In the order of their numbers. */
    List<RuntimeClass> classes() {
        return numbered;
    }

    private void use(@Nullable RuntimeClass runtimeClass) {
        if (runtimeClass != null && !used.get(runtimeClass.id())) {
            used.set(runtimeClass.id());
            use(runtimeClass.superclass());
            use(universe.describedBy(runtimeClass));
        }
    }

    private void numberTree(RuntimeClass root) {
        if (numbers[root.id()] == 0) {
            number(root);
        }
        for (RuntimeClass subclass : root.subclasses()) {
            if (used.get(subclass.id())) {
                numberTree(subclass);
            }
        }
    }

    private void number(RuntimeClass runtimeClass) {
        numbered.add(runtimeClass);
        numbers[runtimeClass.id()] = numbered.size();
    }
}
