package stc.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A basic block: phis, then straight-line instructions, then a terminator. The two successors of a terminator are
 * different blocks, so a pair of blocks names an edge.
 */
public final class Block {
    private final int id;
    private final List<Instr> phis = new ArrayList<>(0);
    private final List<Block> predecessors = new ArrayList<>(2);
    private final List<Block> successors = new ArrayList<>(2);
    private List<Instr> body = new ArrayList<>();
    private @Nullable Instr terminator;
    private boolean cold;

    Block(int id) {
        this.id = id;
    }

    /** Unique in its function and below {@link Function#blockLimit()}. */
    public int id() {
        return id;
    }

    public List<Instr> phis() {
        return phis;
    }

    public List<Instr> body() {
        return body;
    }

    /** Empties the body and answers what it held, for a pass that writes it anew. */
    public List<Instr> takeBody() {
        List<Instr> old = body;
        body = new ArrayList<>(old.size());
        return old;
    }

    /** The phis, body and terminator in a list of their own. */
    public List<Instr> instructions() {
        List<Instr> all = new ArrayList<>(phis.size() + body.size() + 1);
        all.addAll(phis);
        all.addAll(body);
        all.add(terminator());
        return all;
    }

    public Instr terminator() {
        return Objects.requireNonNull(terminator);
    }

    public boolean isTerminated() {
        return terminator != null;
    }

    public List<Block> predecessors() {
        return predecessors;
    }

    public List<Block> successors() {
        return successors;
    }

    public Block successor(int index) {
        return successors.get(index);
    }

    /** Whether the block is expected to run hardly ever, so that its size matters and its speed does not. */
    public boolean isCold() {
        return cold;
    }

    public void setCold(boolean value) {
        cold = value;
    }

    /** Appends a phi or an ordinary instruction. */
    public Instr add(Instr instr) {
        instr.moveTo(this);
        (instr.is(Op.PHI) ? phis : body).add(instr);
        return instr;
    }

    /** Ends the block. The phis of each target then need one more operand. */
    public Instr terminate(Instr instr, Block... targets) {
        instr.moveTo(this);
        terminator = instr;
        for (Block target : targets) {
            successors.add(target);
            target.predecessors.add(this);
        }
        return instr;
    }

    /** Removes the terminator and its edges, with their phi operands. */
    public void removeTerminator() {
        for (Block successor : successors) {
            successor.removePredecessor(this);
        }
        successors.clear();
        terminator = null;
    }

    /** Replaces a two-way terminator by {@code jump}, which goes to the successor at {@code index}. */
    void keepOnlySuccessor(int index, Instr jump) {
        successors.remove(1 - index).removePredecessor(this);
        jump.moveTo(this);
        terminator = jump;
    }

    /** Hands the terminator and its edges to {@code heir}, which has none. Phis keep their operands. */
    public void giveTerminatorTo(Block heir) {
        heir.terminator = terminator;
        terminator().moveTo(heir);
        for (Block successor : successors) {
            successor.predecessors.set(successor.predecessors.indexOf(this), heir);
            heir.successors.add(successor);
        }
        successors.clear();
        terminator = null;
    }

    /** Moves the edge to {@code from} over to {@code to}, whose phis then need one more operand. */
    public void redirect(Block from, Block to) {
        successors.set(successors.indexOf(from), to);
        from.removePredecessor(this);
        to.predecessors.add(this);
    }

    /** Puts the empty block {@code middle}, ended by {@code jump}, on the edge to {@code successor}. */
    void interpose(Block middle, Instr jump, Block successor) {
        successors.set(successors.indexOf(successor), middle);
        successor.predecessors.set(successor.predecessors.indexOf(this), middle);
        middle.predecessors.add(this);
        middle.successors.add(successor);
        middle.terminator = jump;
        jump.moveTo(middle);
    }

    private void removePredecessor(Block predecessor) {
        int index = predecessors.indexOf(predecessor);
        predecessors.remove(index);
        for (Instr phi : phis) {
            phi.removeArg(index);
        }
    }

    /** The id, so that hashed collections of blocks iterate alike in every run. */
    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return "b" + id;
    }
}
