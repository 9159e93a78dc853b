package stc.optimizer.build;

import java.util.List;
import stc.frontend.foreign.CSignature;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.foreign.CType.Form;
import stc.frontend.foreign.Export;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Join;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Universe;

/**
 * The Smalltalk half of an exported function. It takes the arguments from the slots of {@code embed/export.h}, converts
 * them, sends the message, and leaves the converted answer there. Being a routine like any other, it tells the analysis
 * what C can pass.
 */
public final class ExportEntry {
    public static final int SLOT_SIZE = 8;

    private final Export export;
    private final Universe universe;
    private final Layout layout;
    private final Emitter code;
    private final Instr slots;

    private ExportEntry(Universe universe, Export export, String name) {
        this.export = export;
        this.universe = universe;
        layout = universe.layout();
        code = new Emitter(universe, name, 1, Position.NONE);
        slots = code.parameters()[0];
    }

    /** Its receiver is the slots' address, which passes for a SmallInteger. */
    public static Routine of(Universe universe, Export export) {
        String name = export.name() + " from C";
        return new Routine(
                name,
                universe.kernel(KernelClass.SMALL_INTEGER),
                Routine.Role.METHOD,
                1,
                null,
                true,
                () -> new ExportEntry(universe, export, name).build());
    }

    private Function build() {
        List<CSignature.Parameter> parameters = export.signature().parameters();
        Instr[] operands = new Instr[parameters.size() + 1];
        operands[0] =
                code.constant(universe.mirrors().classObject(export.method().owner()));
        for (int i = 0; i < parameters.size(); i++) {
            operands[i + 1] = argument(i, (Basic) parameters.get(i).type());
        }
        Instr answer = code.send(export.method().selector(), operands);
        if (export.signature().result() != Basic.VOID) {
            result(answer, (Basic) export.signature().result());
        }
        code.answer(code.nil());
        return code.finish();
    }

    private Instr argument(int index, Basic type) {
        Instr place = code.integer(index);
        if (type == Basic.TEXT) {
            return call("text_argument", ClassSet.of(KernelClass.STRING).union(ClassSet.NIL), slots, place);
        }
        Instr raw =
                switch (type.form()) {
                    case DOUBLE -> code.box(load(Kind.DOUBLE, Access.DOUBLE, index * SLOT_SIZE));
                    case FLOAT -> call("float_argument", ClassSet.FLOAT, slots, place);
                    default -> integerArgument(index, type.form());
                };
        return code.send("fromC:", converter(type == Basic.HANDLE ? "HostHandle" : classOf(type)), raw);
    }

    /** The runtime converts only what is no SmallInteger. */
    private Instr integerArgument(int index, Form form) {
        int size = form.size(layout.wordSize());
        Instr word = load(Kind.WORD, Access.WORD, index * SLOT_SIZE);
        if (size < layout.wordSize()) {
            int spare = layout.wordBits() - Byte.SIZE * size;
            Instr top = code.compute(Op.SHL, Kind.WORD, word, spare);
            return code.tag(code.compute(form.isSigned() ? Op.SAR : Op.SHR, Kind.WORD, top, spare));
        }
        Block large = code.newBlock();
        Join join = new Join(code, Kind.OOP);
        if (size > layout.wordSize()) {
            Instr upper = load(Kind.WORD, Access.WORD, index * SLOT_SIZE + layout.wordSize());
            code.require(Condition.EQUAL, upper, signOf(word), large);
        }
        long most = layout.maxSmallInteger();
        code.require(Condition.LESS_EQUAL, word, code.word(most), large);
        code.require(Condition.LESS_EQUAL, code.word(form.isSigned() ? -most - 1 : 0), word, large);
        join.arrive(code.tag(word));
        code.in(large);
        ClassSet integers = ClassSet.SMALL_INTEGER.union(ClassSet.LARGE_INTEGER);
        return join.finishWith(
                call("integer_argument", integers, slots, code.integer(index), code.integer(size), isSigned(form)));
    }

    private void result(Instr answer, Basic type) {
        Instr host = converter(Export.HOST_CLASS);
        Instr raw =
                switch (type) {
                    case HANDLE -> code.send("toC:", converter("HostHandle"), answer);
                    case TEXT -> code.send(lendsText() ? "lend:" : "give:", host, answer);
                    case POINTER, HOLDER -> code.send("addressOf:", host, answer);
                    default -> code.send("toC:", converter(type.className()), answer);
                };
        Form form = type.form();
        if (form == Form.FLOAT) {
            call("float_result", ClassSet.NIL, slots, raw);
            return;
        }
        Block other = code.newBlock();
        code.requireClass(raw, form == Form.DOUBLE ? ClassSet.FLOAT : ClassSet.SMALL_INTEGER, other);
        if (form == Form.DOUBLE) {
            code.effect(Op.STORE, Access.DOUBLE, code.unbox(raw), slots);
        } else {
            Instr word = code.untag(raw);
            code.effect(Op.STORE, Access.WORD, word, slots);
            if (form.size(layout.wordSize()) > layout.wordSize()) {
                code.effect(Op.STORE, Access.WORD, signOf(word), slots).withNumber(layout.wordSize());
            }
        }
        code.answer(code.nil());
        code.in(other);
        call("integer_result", ClassSet.NIL, slots, raw, isSigned(form));
    }

    private Instr load(Kind kind, Access access, int offset) {
        return code.emit(Op.LOAD, kind, slots).with(access).withNumber(offset);
    }

    private Instr signOf(Instr word) {
        return code.compute(Op.SAR, Kind.WORD, word, layout.wordBits() - 1);
    }

    private Instr isSigned(Form form) {
        return code.bool(form.isSigned());
    }

    private boolean lendsText() {
        return export.signature().resultSpelling().startsWith("const");
    }

    private static String classOf(Basic type) {
        return (type == Basic.HOLDER ? Basic.POINTER : type).className();
    }

    private Instr converter(String className) {
        return code.constant(universe.mirrors().classObject(universe.libraryClass(className)));
    }

    private Instr call(String function, ClassSet answers, Instr... arguments) {
        return code.value(Op.PRIMITIVE, new Primitive.Declared(function, answers, false), arguments);
    }
}
