package stc.ir;

/**
 * The function that a call names. It follows the C convention. A name that the object file does not define is
 * external, and may be in a shared library.
 *
 * @param preservesRegisters whether the caller loses no register but the result's, because the back end calls through a
 *     thunk that saves the others on the stack. It suits rare calls into the runtime, of at most two word arguments.
 */
public record Callee(String name, boolean preservesRegisters) implements Attribute {
    public static Callee plain(String name) {
        return new Callee(name, false);
    }

    public static Callee preserving(String name) {
        return new Callee(name, true);
    }

    @Override
    public String text() {
        return preservesRegisters ? "preserving " + name : name;
    }
}
