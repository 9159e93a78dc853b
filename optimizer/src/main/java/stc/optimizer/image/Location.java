package stc.optimizer.image;

import org.jspecify.annotations.Nullable;

/** An address in the object file. */
public record Location(String symbol, int offset) {
    Location plus(int bytes) {
        return new Location(symbol, offset + bytes);
    }

    // Written out because the generated ones cost a cold JVM tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location place && symbol.equals(place.symbol) && offset == place.offset;
    }

    @Override
    public int hashCode() {
        return symbol.hashCode() + offset;
    }
}
