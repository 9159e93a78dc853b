package stc.optimizer.image;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;
import stc.ir.object.Data;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/**
 * The method dictionaries that the runtime searches. They hold the methods that some remaining send can find, and
 * those that {@code respondsTo:} asks about. A trait's methods stay in a dictionary of their own.
 */
final class Dictionaries {
    static final String SYMBOL = "method dictionaries";
    static final int EMPTY = -1;

    private static final int HEADER_SIZE = 2 * Integer.BYTES;
    private static final int METHOD_SIZE = 2 * Integer.BYTES;
    private static final int TRAIT_USE_SIZE = 5 * Integer.BYTES;

    private final World world;
    private final Routines routines;
    private final ToIntFunction<String> symbols;
    private final Map<Routine, String> code;
    private final DataBuilder data;

    /** A patch lists a trait's methods with those of the class, since it may replace them one by one. */
    private final Map<RuntimeClass, SortedMap<Integer, String>> patched = new HashMap<>();

    Dictionaries(World world, Routines routines, ToIntFunction<String> symbols, Map<Routine, String> code) {
        this.world = world;
        this.routines = routines;
        this.symbols = symbols;
        this.code = code;
        this.data = new DataBuilder(SYMBOL, world.universe().layout());
        Patch patch = world.universe().patch();
        if (patch != null) {
            patch.compiled()
                    .keySet()
                    .forEach(member -> enter(member, Objects.requireNonNull(code.get(routines.of(member)))));
            patch.promised().keySet().forEach(member -> enter(member, ""));
        }
    }

    private void enter(Patch.Member member, String function) {
        patched.computeIfAbsent(world.universe().holderOf(member), key -> new TreeMap<>())
                .put(symbols.applyAsInt(member.selector()), function);
    }

    /** Answers the offset of the class's dictionary, or {@link #EMPTY}. */
    int write(RuntimeClass user) {
        if (world.universe().patch() != null) {
            return write(patched.getOrDefault(user, new TreeMap<>()), user.definition(), user.side(), user);
        }
        SortedMap<Integer, String> methods = methodsOf(user.definition(), user.side(), user);
        for (Map.Entry<Selector, Routine> madeUp : routines.madeUpFor(user).entrySet()) {
            String function = code.get(madeUp.getValue());
            if (function != null) {
                methods.put(symbols.applyAsInt(madeUp.getKey().name()), function);
            }
        }
        return write(methods, user.definition(), user.side(), user);
    }

    Data finish() {
        return data.finish(Data.Section.CONSTANT, false);
    }

    /** By selector index, each method's function, or "" if only its existence matters. */
    private SortedMap<Integer, String> methodsOf(ClassDef definition, Side side, RuntimeClass user) {
        SortedMap<Integer, String> methods = new TreeMap<>();
        for (MethodDef method : definition.methods(side)) {
            String function = code.get(routines.existing(method, user));
            if (function != null || isAskedAbout(method)) {
                methods.put(symbols.applyAsInt(method.selector()), function == null ? "" : function);
            }
        }
        return methods;
    }

    private boolean isAskedAbout(MethodDef method) {
        // An alias may ask for a trait's method by any name.
        return world.usesRespondsTo()
                && (method.owner().isTrait()
                        || world.asksWhatRespondsTo(world.universe().selector(method.selector())));
    }

    private int write(SortedMap<Integer, String> methods, ClassDef definition, Side side, RuntimeClass user) {
        List<TraitUse> uses = !world.universe().owns(user) || world.universe().patch() != null
                ? List.of()
                : world.universe().lookup().composition(definition, side).uses();
        if (methods.isEmpty() && uses.isEmpty() && definition.equals(user.definition())) {
            return EMPTY;
        }
        int start = data.reserve(HEADER_SIZE + methods.size() * METHOD_SIZE + uses.size() * TRAIT_USE_SIZE);
        data.putInt(start, methods.size());
        data.putInt(start + Integer.BYTES, uses.size());
        int offset = start + HEADER_SIZE;
        for (Map.Entry<Integer, String> method : methods.entrySet()) {
            data.putInt(offset, method.getKey());
            if (!method.getValue().isEmpty()) {
                data.putRelative(offset + Integer.BYTES, method.getValue(), 0);
            }
            offset += METHOD_SIZE;
        }
        for (TraitUse use : uses) {
            writeUse(offset, use, user);
            offset += TRAIT_USE_SIZE;
        }
        return start;
    }

    private void writeUse(int offset, TraitUse use, RuntimeClass user) {
        data.putRelative(
                offset, SYMBOL, write(methodsOf(use.trait(), use.side(), user), use.trait(), use.side(), user));
        data.putInt(offset + Integer.BYTES, use.exclusions().size());
        data.putInt(offset + 2 * Integer.BYTES, use.aliases().size());
        data.putRelative(offset + 3 * Integer.BYTES, SYMBOL, data.size());
        for (String excluded : new TreeSet<>(use.exclusions())) {
            data.addInt(symbols.applyAsInt(excluded));
        }
        data.putRelative(offset + 4 * Integer.BYTES, SYMBOL, data.size());
        for (Map.Entry<String, String> alias : new TreeMap<>(use.aliases()).entrySet()) {
            data.addInt(symbols.applyAsInt(alias.getKey()));
            data.addInt(symbols.applyAsInt(alias.getValue()));
        }
    }
}
