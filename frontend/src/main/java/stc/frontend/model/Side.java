package stc.frontend.model;

/** Whether something belongs to a class's instances or to the class itself. */
public enum Side {
    INSTANCE,
    CLASS
}
