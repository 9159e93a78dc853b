package stc.optimizer.model;

/** A Smalltalk value that is known when compiling. */
public sealed interface Constant permits Constant.Nil, Constant.Immediate, StaticObject {
    Constant NIL = new Nil();

    /** Apart from the other immediates, as it needs no layout. */
    record Nil() implements Constant {}

    /** A value that is not a pointer. */
    record Immediate(long bits) implements Constant {}
}
