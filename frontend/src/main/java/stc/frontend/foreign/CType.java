package stc.frontend.foreign;

import java.util.List;
import stc.frontend.model.ClassDef;

/**
 * A C type, with the Smalltalk objects that stand for its values. At run time each is an object that converts with
 * {@code toC:} and {@code fromC:}. No size is known here, since sizes depend on the target.
 */
public sealed interface CType {
    /** What the machine holds. */
    enum Form {
        VOID,
        INT8,
        UINT8,
        INT16,
        UINT16,
        INT32,
        UINT32,
        INT64,
        UINT64,
        /** As wide as a pointer. */
        LONG,
        ULONG,
        FLOAT,
        DOUBLE,
        ADDRESS,
        AGGREGATE;

        public boolean isInteger() {
            return compareTo(INT8) >= 0 && compareTo(ULONG) <= 0;
        }

        public boolean isSigned() {
            return this == INT8 || this == INT16 || this == INT32 || this == INT64 || this == LONG;
        }

        /** In bytes. An aggregate's depends on its members. */
        public int size(int wordSize) {
            return switch (this) {
                case VOID, AGGREGATE -> 0;
                case INT8, UINT8 -> 1;
                case INT16, UINT16 -> 2;
                case INT32, UINT32, FLOAT -> 4;
                case INT64, UINT64, DOUBLE -> 8;
                case LONG, ULONG, ADDRESS -> wordSize;
            };
        }
    }

    Form form();

    /** The types that need no class of the user's. Each is a class of the library. */
    enum Basic implements CType {
        VOID(Form.VOID, "FFIVoid"),
        BOOL(Form.UINT8, "FFIBool"),
        /** A Boolean that C holds in an {@code int}. */
        INT_BOOL(Form.INT32, "FFIBoolean32"),
        CHAR(Form.INT8, "FFICharacterType"),
        INT8(Form.INT8, "FFIInt8"),
        UINT8(Form.UINT8, "FFIUInt8"),
        INT16(Form.INT16, "FFIInt16"),
        UINT16(Form.UINT16, "FFIUInt16"),
        INT32(Form.INT32, "FFIInt32"),
        UINT32(Form.UINT32, "FFIUInt32"),
        INT64(Form.INT64, "FFIInt64"),
        UINT64(Form.UINT64, "FFIUInt64"),
        LONG(Form.LONG, "FFILong"),
        ULONG(Form.ULONG, "FFIULong"),
        FLOAT(Form.FLOAT, "FFIFloat32"),
        DOUBLE(Form.DOUBLE, "FFIFloat64"),
        /** A pointer, as an ExternalAddress. */
        POINTER(Form.ADDRESS, "FFIPointer"),
        /** A pointer to a pointer, through which C may fill an ExternalAddress in. */
        HOLDER(Form.ADDRESS, "FFIPointerHolder"),
        /** {@code char *}, as a String in UTF-8. */
        TEXT(Form.ADDRESS, "FFIExternalString"),
        /** Any object, which C holds by a handle. Only exported methods can convert one. */
        HANDLE(Form.ADDRESS, "FFIPointer");

        private final Form form;
        private final String className;

        Basic(Form form, String className) {
            this.form = form;
            this.className = className;
        }

        @Override
        public Form form() {
            return form;
        }

        public String className() {
            return className;
        }
    }

    /** A pointer that an instance of the class wraps: a structure, an opaque or external object, or a callback. */
    record Reference(ClassDef target) implements CType {
        @Override
        public Form form() {
            return Form.ADDRESS;
        }
    }

    /** A subclass of FFIEnumeration. */
    record Enumeration(ClassDef definition) implements CType {
        @Override
        public Form form() {
            return Form.INT32;
        }
    }

    /** A subclass of FFIStructure, by value. */
    record Structure(ClassDef definition, Packing packing, List<Field> fields) implements CType {
        /** How the fields follow each other. */
        public enum Packing {
            ALIGNED,
            PACKED,
            UNION
        }

        public record Field(String name, CType type) {}

        @Override
        public Form form() {
            return Form.AGGREGATE;
        }
    }

    /** An array inside a structure. */
    record Array(CType element, int length) implements CType {
        @Override
        public Form form() {
            return Form.AGGREGATE;
        }
    }
}
