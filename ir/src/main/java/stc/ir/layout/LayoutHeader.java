package stc.ir.layout;

import java.util.Locale;
import java.util.StringJoiner;

/** Writes the layout as the C header {@code layout.h}, so that it is defined only once. */
public final class LayoutHeader {
    private final StringBuilder text = new StringBuilder();

    private LayoutHeader() {}

    /** Prints the header. */
    public static void main(String[] arguments) {
        System.out.print(new LayoutHeader().write());
    }

    private String write() {
        text.append("/* Generated from stc.ir.layout. */\n#pragma once\n#include <stdint.h>\n\n");
        text.append("typedef uintptr_t stc_oop;\n\n");
        for (Layout layout : Layout.values()) {
            text.append("#if __SIZEOF_POINTER__ == ").append(layout.wordSize()).append('\n');
            writeTags(layout);
            text.append("#endif\n\n");
        }
        writeConstants();
        text.append("\nenum stc_format {\n");
        for (Format format : Format.values()) {
            text.append("    STC_FORMAT_" + format + " = " + format.number() + ",\n");
        }
        text.append("};\n\nenum {\n");
        for (KernelClass kernelClass : KernelClass.values()) {
            text.append("    STC_CLASS_" + kernelClass + " = " + kernelClass.number() + ",\n");
        }
        text.append("};\n\nstruct stc_frame;\nstruct stc_mutator {\n");
        for (ThreadField field : ThreadField.values()) {
            text.append("    " + field.cType() + " " + field.name().toLowerCase(Locale.ROOT) + ";\n");
        }
        text.append("    struct stc_run { char *cursor, *limit; } runs[STC_MAX_SMALL_SIZE / STC_GRANULE + 1];\n};\n");
        return text.toString();
    }

    private void writeTags(Layout layout) {
        define("INTEGER_SHIFT", layout.integerShift());
        define("POINTER_MASK", layout.pointerMask());
        define("CHARACTER_TAG", layout.characterTag());
        define("HAS_IMMEDIATE_FLOATS", layout.hasImmediateFloats() ? 1 : 0);
        define("NIL", oop(layout.nil()));
        define("FALSE", oop(layout.bool(false)));
        define("TRUE", oop(layout.bool(true)));
        define("FAILED", oop(layout.failed()));
        StringJoiner classes = new StringJoiner(", ", "{", "}");
        for (int bits = 0; bits <= Layout.IMMEDIATE_CLASS_MASK; bits++) {
            classes.add(Integer.toString(layout.classOfImmediate(bits).number()));
        }
        define("IMMEDIATE_CLASSES", classes);
    }

    private void writeConstants() {
        define("POINTER_TAG", Layout.POINTER_TAG);
        define("TAG_BITS", Layout.TAG_BITS);
        define("TAG_MASK", Layout.TAG_MASK);
        define("IMMEDIATE_CLASS_MASK", Layout.IMMEDIATE_CLASS_MASK);
        define("FLOAT_TAG", Layout.FLOAT_TAG);
        define("FLOAT_BIAS", "UINT64_C(0x" + Long.toHexString(Layout.FLOAT_BIAS) + ")");
        define("FLOAT_ROTATION", Layout.FLOAT_ROTATION);
        define("NIL_DOUBLE", "UINT64_C(0x" + Long.toHexString(Layout.NIL_DOUBLE) + ")");
        define("HEADER_SIZE", Layout.HEADER_SIZE);
        define("STATE_OFFSET", Layout.STATE_OFFSET);
        define("HASH_SHIFT", Layout.HASH_SHIFT);
        define("STATE_WATCHED", Layout.STATE_WATCHED);
        define("STATE_STATIC", Layout.STATE_STATIC);
        define("GRANULE", Layout.GRANULE);
        define("MIN_OBJECT_SIZE", Layout.MIN_OBJECT_SIZE);
        define("MAX_SMALL_SIZE", Layout.MAX_SMALL_SIZE);
        define("CLOSURE_ARITY_BITS", Layout.CLOSURE_ARITY_BITS);
        define("FRAME_WORDS", Layout.FRAME_WORDS);
        define("JUMP_BUFFER_SIZE", Layout.JUMP_BUFFER_SIZE);
    }

    private static String oop(long value) {
        return "((stc_oop)" + value + ")";
    }

    private void define(String name, Object value) {
        text.append("#define STC_").append(name).append(' ').append(value).append('\n');
    }
}
