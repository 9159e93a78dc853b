package stc.frontend.model;

/** A named field, declared by a class or trait. Its index is its place in {@link ClassDef#allInstanceVariables}. */
public record InstanceVariable(String name, ClassDef owner, Side side) {}
