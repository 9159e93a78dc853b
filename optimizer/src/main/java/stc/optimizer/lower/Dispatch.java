package stc.optimizer.lower;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.Layout;
import stc.ir.layout.ThreadField;
import stc.optimizer.graph.Cursor;
import stc.optimizer.image.Image;
import stc.optimizer.image.LibraryUnit;
import stc.optimizer.image.Location;
import stc.optimizer.image.Unit;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Universe;

/**
 * The functions that dynamic sends call. Each selector has a stub, which jumps through the selector's row of the lookup
 * cache; on a miss, one function for each number of operands asks the runtime, or sends {@code doesNotUnderstand:}.
 *
 * <p>A debugger steps over a call to code without lines, and so over any method that a stub jumps to. Code that is meant
 * for stepping therefore calls a finder, which only answers the method, and then calls that itself.
 */
public final class Dispatch {
    /** No target passes more in registers, and a tail call leaves the stack as it is. */
    private static final int FORWARDED_WORDS = 6;

    private static final class Stub {
        final Selector selector;
        final int operandCount;
        /** Without this the stub only asks the runtime, which is smaller. */
        boolean readsCache;

        Stub(Selector selector, int operandCount) {
            this.selector = selector;
            this.operandCount = operandCount;
        }
    }

    private final Universe universe;
    private final Layout layout;
    private final Image image;
    private final boolean forStepping;
    private final Map<String, Stub> stubs = new LinkedHashMap<>();
    private final Set<Selector> finders = new LinkedHashSet<>();

    public Dispatch(Universe universe, Image image, boolean forStepping) {
        this.forStepping = forStepping;
        this.universe = universe;
        this.layout = universe.layout();
        this.image = image;
    }

    boolean isForStepping() {
        return forStepping;
    }

    Instr send(Machine code, Selector selector, Instr[] operands, boolean forSpeed) {
        if (!forStepping || operands.length <= selector.arity()) {
            return code.call(Kind.OOP, stubFor(selector, operands.length, forSpeed), operands);
        }
        finders.add(selector);
        Instr method = code.call(Kind.WORD, "find " + selector, operands[0]);
        return code.value(Op.CALL_INDIRECT, null, Cursor.prepend(method, operands));
    }

    /** A send that no receiver understands may leave out its arguments, if nothing would look at them. */
    String stubFor(Selector selector, int operandCount, boolean forSpeed) {
        String name = (operandCount > selector.arity() ? "send " : "refuse ") + selector;
        Stub stub = stubs.get(name);
        if (stub == null) {
            stub = new Stub(selector, operandCount);
            stubs.put(name, stub);
        }
        stub.readsCache |= forSpeed || image.unit() != null;
        return name;
    }

    /** The functions still have Smalltalk operations in them, which ask for no more stubs. */
    public List<Function> functions() {
        Selector doesNotUnderstand = universe.selector("doesNotUnderstand:");
        stubFor(doesNotUnderstand, 2, false);
        List<Function> functions = new ArrayList<>();
        BitSet operandCounts = new BitSet();
        for (Map.Entry<String, Stub> stub : stubs.entrySet()) {
            functions.add(stub(stub.getKey(), stub.getValue()));
            operandCounts.set(stub.getValue().operandCount);
        }
        for (Selector selector : finders) {
            functions.add(finder(selector));
            operandCounts.set(selector.arity() + 1);
        }
        for (int count = operandCounts.nextSetBit(0); count >= 0; count = operandCounts.nextSetBit(count + 1)) {
            functions.add(miss(count, doesNotUnderstand));
        }
        return functions;
    }

    /** A library calls each of the runtime's functions through one of its own, which has the same name. */
    public List<Function> forwarders() {
        List<Function> functions = new ArrayList<>();
        if (image.unit() instanceof LibraryUnit library) {
            for (String name : library.runtimeFunctions()) {
                Machine code = newFunction(name, FORWARDED_WORDS);
                Instr[] parameters = code.parameters();
                code.end(Op.TAIL_CALL, Kind.VOID, Cursor.prepend(code.linked(library.slotOfRuntime(name)), parameters));
                functions.add(code.function());
            }
        }
        return functions;
    }

    private Function stub(String name, Stub stub) {
        Machine code = newFunction(name, stub.operandCount);
        Instr[] operands = code.parameters();
        code.function().setCompact(!stub.readsCache);
        if (stub.readsCache) {
            Block miss = code.newColdBlock();
            Instr method = cached(code, stub.selector, operands[0], miss);
            code.end(Op.TAIL_CALL, Kind.VOID, Cursor.prepend(method, operands));
            code.in(miss);
        }
        code.threadStore(ThreadField.SELECTOR, request(code, stub.selector));
        code.end(Op.TAIL_CALL, Kind.VOID, Cursor.prepend(code.address(missName(stub.operandCount), 0), operands));
        return code.function();
    }

    private Function finder(Selector selector) {
        Machine code = newFunction("find " + selector, 1);
        Instr receiver = code.parameter(0);
        Block miss = code.newColdBlock();
        Block notUnderstood = code.newColdBlock();
        code.answer(cached(code, selector, receiver, miss));
        code.in(miss);
        Instr request = request(code, selector);
        Instr method = lookUp(code, receiver, request);
        code.reject(Condition.EQUAL, method, code.word(0), notUnderstood);
        code.answer(method);
        code.in(notUnderstood);
        code.threadStore(ThreadField.SELECTOR, request);
        code.answer(code.address(missName(selector.arity() + 1), 0));
        return code.function();
    }

    private Instr cached(Machine code, Selector selector, Instr receiver, Block miss) {
        Unit unit = image.unit();
        Instr number = code.classNumberOf(receiver);
        Location variable = unit == null
                ? new Location(Image.DISPATCH_ROWS, image.heap().indexOf(selector.name()) * layout.wordSize())
                : unit.siteOf(selector).row();
        Instr row = code.loadRaw(Access.WORD, code.address(variable));
        code.reject(Condition.EQUAL, row, code.word(0), miss);
        if (unit != null) {
            // The row starts with its length, as classes may have been loaded since it was made.
            code.require(Condition.BELOW, number, code.loadRaw(Access.WORD, row), miss);
        }
        Instr method = code.loadRaw(new Access(Access.Width.WORD, layout.wordSize()), row, number);
        code.reject(Condition.EQUAL, method, code.word(0), miss);
        return method;
    }

    /** What the runtime is asked to look up: the Symbol, or where libraries are loaded, a description of the send. */
    private Instr request(Machine code, Selector selector) {
        Unit unit = image.unit();
        return unit == null
                ? code.pointerTo(universe.literals().symbol(selector.name()))
                : code.address(unit.siteOf(selector).description());
    }

    private Instr lookUp(Machine code, Instr receiver, Instr request) {
        return code.call(Kind.WORD, image.unit() == null ? "stc_lookup" : "stc_lookup_send", receiver, request);
    }

    private Function miss(int operandCount, Selector doesNotUnderstand) {
        Machine code = newFunction(missName(operandCount), operandCount);
        Instr[] operands = code.parameters();
        Block notUnderstood = code.newBlock();
        Instr request = code.threadLoad(Kind.OOP, ThreadField.SELECTOR);
        Instr method = lookUp(code, operands[0], request);
        code.reject(Condition.EQUAL, method, code.word(0), notUnderstood);
        code.end(Op.TAIL_CALL, Kind.VOID, Cursor.prepend(method, operands));
        code.in(notUnderstood);
        Instr selector = image.unit() == null ? request : code.call(Kind.OOP, "stc_selector_of_send", request);
        Instr message = code.message(universe, selector, Arrays.copyOfRange(operands, 1, operandCount));
        code.answer(code.call(Kind.OOP, stubFor(doesNotUnderstand, 2, false), operands[0], message));
        return code.function();
    }

    private static String missName(int operandCount) {
        return "look up with " + operandCount;
    }

    private Machine newFunction(String name, int operandCount) {
        return new Machine(
                new Function(name, Collections.nCopies(operandCount, Kind.OOP), Position.NONE), layout, image);
    }
}
