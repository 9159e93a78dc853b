package stc.ir.layout;

/**
 * The words at the start of the thread-local {@code stc_mutator}, which compiled code reads and writes. The allocation
 * cursors follow them.
 */
public enum ThreadField {
    /** A poll calls the runtime when the stack pointer is below this. All ones asks for attention. */
    STACK_LIMIT("_Atomic uintptr_t"),
    /** The innermost unwind frame. */
    FRAMES("struct stc_frame *"),
    /** The innermost exception handler, or nil. Unwinding to a frame restores what this was when it was entered. */
    HANDLERS("stc_oop"),
    /** This thread's Process, or nil until one is needed. */
    PROCESS("stc_oop"),
    /** What a non-local return carries to its home. */
    RESULT("stc_oop"),
    /** The selector of the send that has just missed its cache. */
    SELECTOR("stc_oop");

    /** The linker symbol of the thread-local state. */
    public static final String SYMBOL = "stc_mutator";

    /** In a library only a pointer to it is thread-local, as all that a program loads share little room for that. */
    public static final String POINTER_SYMBOL = "stc_mutator_address";

    static final int COUNT = values().length;

    private final String cType;

    ThreadField(String cType) {
        this.cType = cType;
    }

    String cType() {
        return cType;
    }

    @SuppressWarnings("EnumOrdinal") // The C header is generated from this order.
    int index() {
        return ordinal();
    }
}
