package stc.optimizer.lower;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.layout.ThreadField;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Join;
import stc.optimizer.image.Image;
import stc.optimizer.image.LibraryUnit;
import stc.optimizer.image.Location;
import stc.optimizer.image.StaticHeap;
import stc.optimizer.model.Constant;
import stc.optimizer.model.StaticObject;

/** A cursor that also writes the loads, stores and calls that lowered code is made of. */
final class Machine extends Cursor {
    final Image image;

    /** Null unless the code is a library's, which has no constants for what it takes from the program. */
    final @Nullable LibraryUnit library;

    Machine(Function function, Layout layout, Image image) {
        super(function, layout);
        this.image = image;
        library = image.unit() instanceof LibraryUnit unit ? unit : null;
    }

    Block newColdBlock() {
        Block block = newBlock();
        block.setCold(true);
        return block;
    }

    Instr address(String symbol, long offset) {
        return emit(Op.SYMBOL_ADDRESS, Kind.WORD)
                .with(new Attribute.Name(symbol))
                .withNumber(offset);
    }

    Instr address(Location place) {
        return address(place.symbol(), place.offset());
    }

    private Instr pointerAt(Location place) {
        return value(Op.SYMBOL_ADDRESS, new Attribute.Name(place.symbol())).withNumber(place.offset());
    }

    Instr pointerTo(Constant constant) {
        if (!(constant instanceof StaticObject object)) {
            return constant(constant);
        }
        if (function().isMoved()) {
            Instr pointer = pointerAt(new Location(StaticHeap.SYMBOL, 0));
            image.heap()
                    .placeForMovedCode(
                            object,
                            (symbol, place) ->
                                    pointer.with(new Attribute.Name(symbol)).withNumber(place));
            return pointer;
        }
        if (library == null) {
            return pointerAt(new Location(StaticHeap.SYMBOL, image.heap().place(object)));
        }
        Location slot = library.slotOf(object);
        return slot == null ? pointerAt(library.placeOf(object)) : value(Op.LOAD, Access.WORD, address(slot));
    }

    /** The one closure of a block that captures nothing. Its code is null if it never runs. */
    Instr staticClosure(@Nullable String entry, int argumentCount) {
        return pointerAt(
                library == null
                        ? new Location(StaticHeap.SYMBOL, image.heap().placeClosure(entry, argumentCount))
                        : library.placeOfClosure(Objects.requireNonNull(entry), argumentCount));
    }

    Instr classNumber(int classId) {
        return library == null || classId < KernelClass.LIMIT
                ? word(image.classNumbers().of(classId))
                : linked(library.slotOfNumber(classId));
    }

    /** The address of one of the runtime's tables. */
    Instr runtimeTable(String symbol) {
        return library == null ? address(symbol, 0) : linked(library.slotOfRuntime(symbol));
    }

    /** A word that the loader has found. */
    Instr linked(Location slot) {
        return loadRaw(Access.WORD, address(slot));
    }

    /** Loads from an offset in the object that a tagged pointer points to. */
    Instr load(Kind kind, Access access, int offset, Instr... objectAndIndex) {
        return emit(Op.LOAD, kind, objectAndIndex).with(access).withNumber(offset - Layout.POINTER_TAG);
    }

    Instr loadRaw(Access access, Instr... addressAndIndex) {
        return emit(Op.LOAD, Kind.WORD, addressAndIndex).with(access);
    }

    void storeRaw(Access access, Instr value, Instr address, int offset) {
        effect(Op.STORE, access, value, address).withNumber(offset);
    }

    Instr threadLoad(Kind kind, ThreadField field) {
        return emit(Op.THREAD_LOAD, kind).withNumber(layout().threadOffset(field));
    }

    void threadStore(ThreadField field, Instr value) {
        emit(Op.THREAD_STORE, Kind.VOID, value).withNumber(layout().threadOffset(field));
    }

    Instr call(Kind kind, String function, Instr... arguments) {
        return emit(Op.CALL, kind, arguments).with(Callee.plain(function));
    }

    /** Tests the low bits of a value that is a pointer or one of {@code immediates}. */
    void branchOnPointer(Instr value, ClassSet immediates, Block ifPointer, Block otherwise) {
        if (layout().pointerMask() == Layout.POINTER_TAG || immediates.isWithin(ClassSet.SMALL_INTEGER)) {
            branch(Condition.DISJOINT, value, word(Layout.POINTER_TAG), otherwise, ifPointer);
        } else {
            branchOnTag(value, Layout.POINTER_TAG, layout().pointerMask(), ifPointer, otherwise);
        }
    }

    /** With no SmallInteger to tell it from, two clear bits make an immediate Float. */
    void branchOnImmediateFloat(Instr value, ClassSet others, Block ifFloat, Block otherwise) {
        if (others.intersects(ClassSet.SMALL_INTEGER)) {
            branchOnTag(value, Layout.FLOAT_TAG, Layout.TAG_MASK, ifFloat, otherwise);
        } else {
            branchOnTag(value, 0, Layout.FLOAT_TAG - 1, ifFloat, otherwise);
        }
    }

    void branchOnTag(Instr value, int tag, int mask, Block ifTagged, Block otherwise) {
        Instr difference = tag == 0 ? value : compute(Op.ADD, Kind.WORD, value, -tag);
        branch(Condition.DISJOINT, difference, word(mask), ifTagged, otherwise);
    }

    Instr classNumberOfPointer(Instr object) {
        return load(Kind.WORD, Access.U32, 0, object);
    }

    Instr classNumberOf(Instr value) {
        byte[] byLowBits = new byte[Layout.IMMEDIATE_CLASS_MASK + 1];
        for (int bits = 0; bits < byLowBits.length; bits++) {
            byLowBits[bits] = (byte) layout().classOfImmediate(bits).number();
        }
        Block pointer = newBlock();
        Block immediate = newBlock();
        Join join = new Join(this, Kind.WORD);
        branchOnPointer(value, ClassSet.ALL, pointer, immediate);
        in(pointer);
        join.arrive(classNumberOfPointer(value));
        in(immediate);
        Instr lowBits = compute(Op.AND, Kind.WORD, value, Layout.IMMEDIATE_CLASS_MASK);
        return join.finishWith(loadRaw(Access.U8, address(image.table(byLowBits), 0), lowBits));
    }

    /** Those of the classes that have instances that are not pointers. */
    ClassSet immediatesAmong(ClassSet classes) {
        return classes.intersection(
                layout().hasImmediateFloats() ? ClassSet.IMMEDIATE.union(ClassSet.FLOAT) : ClassSet.IMMEDIATE);
    }
}
