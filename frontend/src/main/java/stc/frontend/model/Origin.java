package stc.frontend.model;

/** Where a definition comes from, which decides what it may do and how strictly it is checked. */
public enum Origin {
    /** The class library. */
    LIBRARY,
    /** The user's code, written as a file. */
    WRITTEN,
    /** The user's code, exported from an image. What it lacks may have been in that image, so is only a warning. */
    EXPORTED,
    /** The user's code, given to a running program. It takes the place of earlier definitions without remark. */
    TYPED
}
