package stc.regalloc;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import stc.regalloc.Operation.Shape;

/** Makes procedures with arbitrary control flow, irreducible too, and every kind of constraint. */
final class RandomProcedure {
    /** By how many operands they need. */
    private static final List<Shape> SHAPES = List.of(Shape.FREE, Shape.IN_PLACE, Shape.COMMUTATIVE);

    private final Random random;
    private final RegisterFile file;
    private final Procedure procedure = new Procedure();
    private final List<List<Value>> defined = new ArrayList<>();
    private final List<Value> arguments = new ArrayList<>();
    private BitSet[] dominators = {};

    private RandomProcedure(long seed, RegisterFile file) {
        random = new Random(seed);
        this.file = file;
    }

    static Procedure generate(long seed, RegisterFile file) {
        RandomProcedure generator = new RandomProcedure(seed, file);
        generator.makeGraph(1 + generator.random.nextInt(14));
        generator.findDominators();
        generator.fill();
        return generator.procedure;
    }

    /** Each block leads to the next, so that all are reached, and perhaps to any other as well. */
    private void makeGraph(int size) {
        List<MachineBlock> chain = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            chain.add(procedure.newBlock(false));
        }
        for (int i = 0; i < size; i++) {
            List<MachineBlock> targets = new ArrayList<>(chain.subList(i + 1, Math.min(size, i + 2)));
            if (size > 1 && random.nextInt(3) > 0) {
                targets.add(random.nextInt(targets.size() + 1), chain.get(1 + random.nextInt(size - 1)));
            }
            for (MachineBlock target : targets) {
                MachineBlock edge = procedure.newBlock(random.nextInt(8) == 0);
                chain.get(i).linkTo(edge);
                edge.linkTo(target);
            }
        }
        procedure.orderBlocks();
    }

    private void findDominators() {
        List<MachineBlock> blocks = procedure.blocks();
        dominators = new BitSet[blocks.size()];
        for (MachineBlock block : blocks) {
            defined.add(new ArrayList<>());
            dominators[block.id] = new BitSet();
            dominators[block.id].set(0, block.id == 0 ? 1 : blocks.size());
        }
        for (int round = 0; round < blocks.size(); round++) {
            for (MachineBlock block : blocks) {
                block.predecessors.forEach(predecessor -> dominators[block.id].and(dominators[predecessor.id]));
                dominators[block.id].set(block.id);
            }
        }
    }

    private void fill() {
        for (Bank bank : Bank.values()) {
            arguments.add(procedure.newValue(bank, Value.Home.ARGUMENT));
        }
        for (MachineBlock block : procedure.blocks()) {
            for (int i = block.predecessors.size() > 1 ? random.nextInt(8) : 0; i > 0; i--) {
                block.addPhi(newValue(block), new Value[block.predecessors.size()]);
            }
            for (int i = random.nextInt(7); i > 0; i--) {
                block.operations.add(random.nextInt(6) == 0 ? call(block) : arithmetic(block, block));
            }
            block.operations.add(terminator(block));
        }
        for (MachineBlock block : procedure.blocks()) {
            for (Phi phi : block.phis) {
                for (int i = 0; i < phi.inputs.length; i++) {
                    phi.inputs[i] = pick(block.predecessors.get(i), phi.result.bank);
                }
            }
        }
    }

    private Operation terminator(MachineBlock block) {
        if (block.successors.size() < 2) {
            return new Operation();
        }
        if (random.nextInt(8) == 0) {
            Operation setJump = new Operation();
            setJump.markAsCall();
            setJump.markAsReturningTwice();
            return setJump;
        }
        Operation checked = arithmetic(block, block.successors.get(0));
        if (checked.shape != Shape.FREE && random.nextBoolean()) {
            checked.markAsReversible();
        }
        return checked;
    }

    private Operation arithmetic(MachineBlock block, MachineBlock owner) {
        Operation operation = new Operation();
        Bank bank = randomBank();
        long fixed = random.nextInt(5) == 0 ? Long.lowestOneBit(file.of(bank)) : 0;
        int count = random.nextInt(3);
        for (int i = 0; i < count; i++) {
            operation.use(pick(block, bank), (file.of(bank) & ~fixed) | (random.nextBoolean() ? RegisterFile.HOME : 0));
        }
        if (fixed != 0) {
            operation.use(pick(block, bank), fixed);
        }
        Value result = procedure.newValue(bank, Value.Home.SLOT);
        defined.get(owner.id).add(result);
        operation.define(result, file.of(bank), SHAPES.get(random.nextInt(count + 1)));
        return operation;
    }

    private Operation call(MachineBlock block) {
        Operation call = new Operation();
        long lost = file.all() & ~file.preserved();
        for (long rest = lost; rest != 0; rest &= rest - 1) {
            long register = Long.lowestOneBit(rest);
            if (random.nextBoolean()) {
                call.use(pick(block, (register & file.words()) != 0 ? Bank.WORD : Bank.DOUBLE), register);
            }
        }
        call.clobber(lost);
        call.markAsCall();
        Value result = newValue(block);
        call.define(result, Long.lowestOneBit(file.of(result.bank)), Shape.FREE);
        return call;
    }

    private Bank randomBank() {
        return random.nextInt(4) == 0 ? Bank.DOUBLE : Bank.WORD;
    }

    private Value newValue(MachineBlock block) {
        Value value = procedure.newValue(randomBank(), Value.Home.SLOT);
        defined.get(block.id).add(value);
        return value;
    }

    private Value pick(MachineBlock block, Bank bank) {
        List<Value> candidates = new ArrayList<>(arguments);
        dominators[block.id].stream().forEach(id -> candidates.addAll(defined.get(id)));
        candidates.removeIf(value -> value.bank != bank);
        int index = random.nextInt(candidates.size() + 1);
        return index < candidates.size() ? candidates.get(index) : procedure.newConstant(bank, block.loop);
    }
}
