package stc.frontend.foreign;

import org.jspecify.annotations.Nullable;

/** The types that a program names itself, beyond C's own. */
public interface TypeNames {
    TypeNames NONE = (name, stars) -> null;

    /** The type that the name means with that many stars after it, or null if it means none. */
    @Nullable
    CType find(String name, int stars) throws CDeclarationException;
}
