package stc.x86;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.Layout;

/**
 * Makes a function whose steps change some variables and jump to any other step, until its fuel runs out. It answers a
 * hash of the variables.
 */
final class RandomFunction {
    private static final int FUEL = 40;
    private static final Likelihood[] LIKELIHOODS = Likelihood.values();
    private static final Op[] CHECKED = {Op.ADD_CHECKED, Op.SUB_CHECKED, Op.MUL_CHECKED};

    private final Random random;
    private final Function function;
    private final RandomExpressions code;
    private final List<Block> steps = new ArrayList<>();
    private final Block exit;
    /** The values that no step changes. */
    private final List<Instr> fixed = new ArrayList<>();
    /** The fuel, and then the others. */
    private List<Instr> variables = new ArrayList<>();

    private RandomFunction(String name, long seed, Layout layout) {
        random = new Random(seed);
        function = new Function(name, List.of(Kind.WORD, Kind.WORD, Kind.WORD, Kind.DOUBLE), Position.NONE);
        code = new RandomExpressions(function, layout, random);
        exit = function.newBlock();
    }

    static Function generate(String name, long seed, Layout layout) {
        return new RandomFunction(name, seed, layout).build();
    }

    private Function build() {
        function.setCompact(random.nextInt(4) == 0);
        fixed.addAll(code.words);
        fixed.addAll(code.reals);
        variables.add(code.constant(FUEL));
        for (int i = random.nextInt(random.nextBoolean() ? 4 : 30); i >= 0; i--) {
            (random.nextBoolean() ? fixed : variables).add(random.nextInt(3) == 0 ? code.real(1) : code.word(1));
        }
        for (int i = random.nextInt(6); i >= 0; i--) {
            steps.add(function.newBlock());
        }
        steps.forEach(this::addPhis);
        addPhis(exit);
        List<Instr> leapArguments = random.nextInt(6) == 0 ? setJump() : List.of();
        jumpTo(steps.get(0));
        boolean leaf = random.nextBoolean();
        for (Block step : steps) {
            step.setCold(random.nextInt(5) == 0);
            code.calls = step.isCold() || !leaf;
            fill(step);
        }
        enter(exit);
        if (!leapArguments.isEmpty()) {
            code.add(Op.STORE, Kind.VOID, hash(), leapArguments.get(0))
                    .with(Access.WORD)
                    .withNumber(Layout.JUMP_BUFFER_SIZE);
            code.add(Op.CALL, Kind.VOID, leapArguments.get(0)).with(Callee.plain("leap"));
        }
        exit.terminate(function.newInstr(Op.RETURN, Kind.VOID, hash()));
        return function;
    }

    /** The landing answers a hash of the first variables, and of what was left after the jump buffer. */
    private List<Instr> setJump() {
        Instr buffer = code.add(Op.STACK_SLOT, Kind.WORD).withNumber(Layout.JUMP_BUFFER_SIZE + Long.BYTES);
        Block body = function.newBlock();
        Block landing = function.newBlock();
        code.block.terminate(function.newInstr(Op.SET_JUMP, Kind.VOID, buffer), body, landing);
        code.block = landing;
        Instr left = code.add(Op.LOAD, Kind.WORD, buffer).with(Access.WORD).withNumber(Layout.JUMP_BUFFER_SIZE);
        landing.terminate(function.newInstr(Op.RETURN, Kind.VOID, code.add(Op.XOR, Kind.WORD, hash(), left)));
        code.block = body;
        return List.of(buffer);
    }

    private void addPhis(Block block) {
        variables.forEach(variable -> block.add(function.newInstr(Op.PHI, variable.kind())));
    }

    private void enter(Block block) {
        code.block = block;
        variables = new ArrayList<>(block.phis());
        offerVariables();
    }

    private void offerVariables() {
        code.words.clear();
        code.reals.clear();
        for (List<Instr> group : List.of(fixed, variables)) {
            group.forEach(value -> (value.kind() == Kind.DOUBLE ? code.reals : code.words).add(value));
        }
    }

    private void fill(Block step) {
        enter(step);
        Block body = function.newBlock();
        Instr empty = function.newInstr(Op.BRANCH, Kind.VOID, variables.get(0), code.constant(0));
        step.terminate(empty.with(Condition.EQUAL), exit, body);
        passVariables(exit);
        code.block = body;
        variables.set(0, code.add(Op.SUB, Kind.WORD, variables.get(0), code.constant(1)));
        for (int i = random.nextInt(5); i > 0; i--) {
            statement();
        }
        Instr checked = function.newInstr(CHECKED[random.nextInt(3)], Kind.WORD, code.word(0), code.word(0));
        Instr last = random.nextBoolean() ? checked : code.comparison(Op.BRANCH, Kind.VOID);
        Block[] ways = {function.newBlock(), function.newBlock()};
        code.block.terminate(last.expecting(LIKELIHOODS[random.nextInt(3)]), ways);
        List<Instr> before = variables;
        for (Block way : ways) {
            code.block = way;
            variables = new ArrayList<>(before);
            if (last.equals(checked) && way.equals(ways[0])) {
                assign(Math.max(variables.indexOf(checked.arg(0)), variables.indexOf(checked.arg(1))), checked);
            }
            jumpTo(steps.get(random.nextInt(steps.size())));
        }
    }

    private void statement() {
        int index = random.nextInt(variables.size());
        switch (random.nextInt(6)) {
            case 0 -> code.store();
            case 1 -> code.add(Op.POLL, Kind.VOID);
            default -> {
                int depth = random.nextInt(4);
                assign(index, variables.get(index).kind() == Kind.DOUBLE ? code.real(depth) : code.word(depth));
            }
        }
    }

    private void assign(int index, Instr value) {
        if (index > 0) {
            variables.set(index, value);
            offerVariables();
        }
    }

    private void jumpTo(Block target) {
        code.block.terminate(function.newJump(), target);
        passVariables(target);
    }

    private void passVariables(Block target) {
        for (int i = 0; i < variables.size(); i++) {
            target.phis().get(i).addArg(variables.get(i));
        }
    }

    private Instr hash() {
        Instr hash = code.word(1);
        for (Instr variable : variables) {
            Instr word = variable.kind() == Kind.DOUBLE ? classify(variable) : variable;
            hash = code.add(Op.ADD, Kind.WORD, code.add(Op.MUL, Kind.WORD, hash, code.constant(31)), word);
        }
        return hash;
    }

    /** The upper half of a double, or zero for any NaN. */
    private Instr classify(Instr real) {
        Instr area = function.entry().body().get(0);
        code.add(Op.STORE, Kind.VOID, real, area).with(Access.DOUBLE).withNumber(200);
        Instr bits = code.add(Op.LOAD, Kind.WORD, area).with(Access.U32).withNumber(204);
        return code.add(Op.SELECT, Kind.WORD, real, real, bits, code.constant(0))
                .with(Condition.FLOAT_EQUAL);
    }
}
