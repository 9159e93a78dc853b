package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which of the values that a {@link Tracker} follows each register and word slot holds, at one point. It never changes,
 * and a step that changes nothing answers the same object.
 */
public final class Contents {
    /** Each change copies the places, so what is in a later slot of a huge frame is not followed. */
    private static final int MAX_SLOTS = 256;

    /** The registers, and then the slots. */
    private final @Nullable Value[] places;

    private final int firstSlot;

    Contents(int registers, int slots) {
        this(new Value[registers + Math.min(slots, MAX_SLOTS)], registers);
    }

    private Contents(@Nullable Value[] places, int firstSlot) {
        this.places = places;
        this.firstSlot = firstSlot;
    }

    public boolean isInOwnSlot(Value value) {
        return value.equals(at(value, NONE));
    }

    /** A register that holds the value, or {@link RegisterFile#NONE}. */
    public int registerOf(Value value) {
        for (int register = 0; register < firstSlot; register++) {
            if (value.equals(places[register])) {
                return register;
            }
        }
        return NONE;
    }

    /** What is in a register, or with {@link RegisterFile#NONE} in the owner's slot. */
    @Nullable
    Value at(Value owner, int register) {
        int place = place(owner, register);
        return place == NONE ? null : places[place];
    }

    Contents with(Value owner, int register, @Nullable Value value) {
        int place = place(owner, register);
        if (place == NONE || Objects.equals(places[place], value)) {
            return this;
        }
        @Nullable Value[] changed = places.clone();
        changed[place] = value;
        return new Contents(changed, firstSlot);
    }

    Contents withoutRegisters(long registers) {
        return keeping((place, value) -> place >= firstSlot || !RegisterFile.contains(registers, place), firstSlot);
    }

    Contents withoutSlots() {
        return keeping((place, value) -> place < firstSlot, places.length);
    }

    Contents neededBy(MachineBlock block) {
        return keeping((place, value) -> block.needs(value), places.length);
    }

    Contents sharedWith(Contents other) {
        return Arrays.equals(places, other.places)
                ? this
                : keeping((place, value) -> value.equals(other.places[place]), places.length);
    }

    private interface Filter {
        boolean keeps(int place, Value value);
    }

    private Contents keeping(Filter filter, int limit) {
        @Nullable Value[] kept = null;
        for (int place = 0; place < limit; place++) {
            Value value = places[place];
            if (value != null && !filter.keeps(place, value)) {
                kept = kept == null ? places.clone() : kept;
                kept[place] = null;
            }
        }
        return kept == null ? this : new Contents(kept, firstSlot);
    }

    private int place(Value owner, int register) {
        if (register != NONE) {
            return register;
        }
        return owner.bank == Bank.WORD && owner.slot >= 0 && owner.slot < MAX_SLOTS ? firstSlot + owner.slot : NONE;
    }
}
