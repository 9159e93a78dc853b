package stc.frontend.ast;

import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.SharedVariable;

/** What a name in a method means. */
public sealed interface Binding
        permits Binding.Pseudo, Local, Binding.Field, Binding.ClassRef, Binding.Shared, Binding.Undeclared {
    /** The name as a program spells it. */
    String identifier();

    /** The variables that every method has. */
    enum Pseudo implements Binding {
        SELF("self"),
        SUPER("super"),
        THIS_CONTEXT("thisContext");

        private final String identifier;

        Pseudo(String identifier) {
            this.identifier = identifier;
        }

        @Override
        public String identifier() {
            return identifier;
        }
    }

    /** An instance variable of the receiver, on either side. */
    record Field(InstanceVariable variable) implements Binding {
        @Override
        public String identifier() {
            return variable.name();
        }
    }

    /** A class or trait, which is constant. */
    record ClassRef(ClassDef definition) implements Binding {
        @Override
        public String identifier() {
            return definition.name();
        }
    }

    /** A class variable, pool variable, top-level variable or global. */
    record Shared(SharedVariable variable) implements Binding {
        @Override
        public String identifier() {
            return variable.name();
        }
    }

    /** A variable that does not exist, in code exported from an image. Using it is an Error at run time. */
    record Undeclared(String identifier) implements Binding {}
}
