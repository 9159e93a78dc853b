package stc.x86.object;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Position;
import stc.ir.debug.Holder;
import stc.ir.object.Relocation;

/**
 * One finished function: what the code generator hands to the object writer. Offsets count from its first byte.
 *
 * @param alignment of the first byte
 * @param relocations with addends as ELF has them, so a 32-bit displacement that ends its instruction has -4
 * @param lines where the source position changes, by ascending offset
 * @param callSites the return address of each call, with the call's position, by ascending offset
 * @param frameStates how to find the caller, by ascending offset; before the first, as just after a call
 * @param bodyOffset where the prologue ends
 * @param whereabouts where values are, by ascending offset
 */
public record MachineCode(
        String name,
        boolean exported,
        Position position,
        int alignment,
        ByteBuffer code,
        List<Relocation> relocations,
        List<Mark> lines,
        List<Mark> callSites,
        List<FrameState> frameStates,
        int bodyOffset,
        List<Whereabouts> whereabouts) {

    /** Finds what holds a variable, throughout some stretch of code. */
    public interface Locator {
        Locator NOWHERE = holder -> null;

        /** Null if the machine does not have it. */
        @Nullable
        Location locate(Holder holder);
    }

    /** The locator that is right from {@code offset} on. */
    public record Whereabouts(int offset, Locator locator) {}

    MachineCode withRelocations(List<Relocation> others) {
        return new MachineCode(
                name,
                exported,
                position,
                alignment,
                code,
                others,
                lines,
                callSites,
                frameStates,
                bodyOffset,
                whereabouts);
    }

    /** A source position at an offset. */
    public record Mark(int offset, Position position) {}

    /**
     * The whole unwinding rule from {@code offset} on. Registers have their DWARF numbers.
     *
     * @param baseRegister with {@code baseOffset} added, the canonical frame address
     */
    public record FrameState(int offset, int baseRegister, int baseOffset, List<SavedRegister> saved) {}

    /** A caller's register, kept {@code distance} bytes below the canonical frame address. */
    public record SavedRegister(int register, int distance) {}
}
