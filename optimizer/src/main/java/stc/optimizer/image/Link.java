package stc.optimizer.image;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A word that the loader finds for a library: a {@code struct stc_link}.
 *
 * @param index that of a symbol or a class, for the kinds that have one
 */
record Link(Kind kind, int index, @Nullable Location target) {
    /** In the order of {@code enum stc_link_kind}. */
    enum Kind {
        ADDRESS,
        IMPORT,
        SYMBOL,
        CLASS_NUMBER,
        CLASS_OBJECT,
        FIELD
    }

    static Link to(Location place) {
        return new Link(Kind.ADDRESS, 0, place);
    }

    @SuppressWarnings("EnumOrdinal") // C has the same order.
    void writeTo(DataBuilder table) {
        table.addInt(kind.ordinal());
        table.addInt(index);
        table.addRelative(target);
    }

    // Written out because the generated ones cost a cold JVM tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Link link
                && kind == link.kind
                && index == link.index
                && Objects.equals(target, link.target);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.name(), index, target);
    }
}
