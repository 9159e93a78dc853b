package stc.frontend.foreign;

/** A C declaration that cannot be used. A literal array has no positions inside it, so the catcher supplies one. */
public final class CDeclarationException extends Exception {
    private static final long serialVersionUID = 1;

    public CDeclarationException(String problem) {
        super(problem);
    }

    public String problem() {
        return String.valueOf(getMessage());
    }
}
