package stc.frontend.model;

/** How much of the running program the compiler sees. */
public enum Openness {
    /** All of it. */
    SEALED,
    /** An executable that may load libraries. */
    OPEN,
    /** A library, which meets its program only when it is loaded. */
    LIBRARY,
    /** A sealed program in the form of a library, for a kernel that holds the class library and loads nothing else. */
    GUEST;

    /** Whether the class library's code is elsewhere. */
    public boolean isApart() {
        return this == LIBRARY || this == GUEST;
    }

    /** Whether every class and method that the program will ever have is known. */
    public boolean isComplete() {
        return this == SEALED || this == GUEST;
    }
}
