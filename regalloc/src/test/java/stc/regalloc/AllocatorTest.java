package stc.regalloc;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import stc.regalloc.Operation.Shape;

class AllocatorTest {
    private static final RegisterFile TIGHT = new RegisterFile(0b1111, 0b1111_0000, 0b1000);
    private static final RegisterFile ROOMY = new RegisterFile(0x3FF, 0xFC00, 0x3C0);
    private static final int SEEDS = Integer.getInteger("seeds", 1500);

    private final Procedure procedure = new Procedure();
    private final MachineBlock entry = procedure.newBlock(false);

    @Test
    void randomProceduresPassTheChecker() {
        for (int seed = 0; seed < SEEDS; seed++) {
            RegisterFile file = seed % 2 == 0 ? TIGHT : ROOMY;
            Procedure random = RandomProcedure.generate(seed, file);
            assertDoesNotThrow(() -> Checker.check(random, file, Allocator.allocate(random, file)), "seed " + seed);
        }
    }

    @Test
    void aColdCallSavesAndRestoresTheLoopsValuesItself() {
        MachineBlock header = procedure.newBlock(false);
        MachineBlock fast = procedure.newBlock(false);
        MachineBlock slow = procedure.newBlock(true);
        entry.linkTo(header);
        header.linkTo(fast);
        header.linkTo(slow);
        fast.linkTo(header);
        slow.linkTo(header);
        procedure.orderBlocks();
        Value limit = compute(entry);
        Value start = compute(entry);
        Value counter = procedure.newValue(Bank.WORD, Value.Home.SLOT);
        compute(header, counter, limit);
        call(slow);
        header.addPhi(counter, start, compute(fast, counter), compute(slow, counter));

        Allocator.Result result = allocate();

        assertEquals(0, result.preserved());
        assertEquals(List.of(0, 0, 0, 4), List.of(moves(entry), moves(header), moves(fast), moves(slow)));
        assertFalse(header.usesFrame());
    }

    @Test
    void aValueThatALoopCarriesAcrossCallsGetsAPreservedRegister() {
        MachineBlock loop = procedure.newBlock(false);
        entry.linkTo(loop);
        loop.linkTo(loop);
        procedure.orderBlocks();
        Value counter = procedure.newValue(Bank.WORD, Value.Home.SLOT);
        call(loop);
        loop.addPhi(counter, compute(entry), compute(loop, counter));

        assertEquals(new Allocator.Result(0, 0, TIGHT.preserved()), allocate());
        assertEquals(0, moves(loop));
    }

    @Test
    void liveSetsStayLinearWhenManyValuesCrossManyBlocks() {
        int size = 1000;
        MachineBlock last = entry;
        for (int i = 0; i < size; i++) {
            MachineBlock next = procedure.newBlock(false);
            last.linkTo(next);
            last = next;
        }
        procedure.orderBlocks();
        List<Value> values = new ArrayList<>();
        procedure.blocks().forEach(block -> values.add(compute(block)));
        for (Value value : values) {
            compute(last, value);
        }

        allocate();

        assertTrue(
                procedure.blocks().stream().mapToInt(block -> block.liveInCount).sum() < 100 * size);
    }

    @Test
    void theCheckerNoticesALostMove() {
        procedure.orderBlocks();
        Value kept = compute(entry);
        call(entry);
        compute(entry, kept);
        Allocator.Result result = allocate();

        assertTrue(entry.operations.removeIf(
                operation -> operation instanceof Move move && move.from == RegisterFile.NONE));

        assertThrows(IllegalStateException.class, () -> Checker.check(procedure, TIGHT, result));
    }

    @Test
    void theCheckerKnowsThatASecondReturnSeesLaterStores() {
        MachineBlock body = procedure.newBlock(false);
        MachineBlock landing = procedure.newBlock(false);
        entry.linkTo(body);
        entry.linkTo(landing);
        procedure.orderBlocks();
        Value early = compute(entry);
        Value late = compute(body);
        call(body);
        compute(body, late);
        compute(landing, early);
        procedure.blocks().forEach(block -> block.operations.add(new Operation()));
        entry.terminator().markAsReturningTwice();
        Allocator.Result result = Allocator.allocate(procedure, TIGHT);
        Checker.check(procedure, TIGHT, result);

        late.slot = early.slot;

        assertThrows(IllegalStateException.class, () -> Checker.check(procedure, TIGHT, result));
    }

    private Allocator.Result allocate() {
        procedure.blocks().forEach(block -> block.operations.add(new Operation()));
        Allocator.Result result = Allocator.allocate(procedure, TIGHT);
        Checker.check(procedure, TIGHT, result);
        return result;
    }

    private Value compute(MachineBlock block, Value... operands) {
        Operation operation = new Operation();
        for (Value operand : operands) {
            operation.use(operand, TIGHT.words());
        }
        Value result = procedure.newValue(Bank.WORD, Value.Home.SLOT);
        operation.define(result, TIGHT.words(), Shape.FREE);
        block.operations.add(operation);
        return result;
    }

    private static void call(MachineBlock block) {
        Operation call = new Operation();
        call.clobber(TIGHT.all() & ~TIGHT.preserved());
        call.markAsCall();
        block.operations.add(call);
    }

    private static int moves(MachineBlock block) {
        return (int) block.operations.stream().filter(Move.class::isInstance).count();
    }
}
