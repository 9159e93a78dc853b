package stc.frontend.model;

import java.util.Map;
import java.util.Set;

/**
 * What to add to a running program through its umbilical.
 *
 * @param classes those that the program does not have yet
 * @param compiled the members that come with their code, each with the method that it runs
 * @param promised the members whose code the program is to ask for when it first needs it
 */
public record Patch(Set<ClassDef> classes, Map<Member, MethodDef> compiled, Map<Member, MethodDef> promised) {
    public static final Patch EMPTY = new Patch(Set.of(), Map.of(), Map.of());

    /** A selector that one step of lookup finds in a class, as its own method or as a trait's. */
    public record Member(ClassDef holder, Side side, String selector) {
        @Override
        public String toString() {
            return holder.nameOf(side) + ">>" + selector;
        }
    }

    boolean has(MethodDef method) {
        Member own = new Member(method.owner(), method.side(), method.selector());
        return compiled.containsKey(own) || promised.containsKey(own);
    }
}
