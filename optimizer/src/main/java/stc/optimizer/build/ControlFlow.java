package stc.optimizer.build;

import stc.frontend.ast.Node;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.Position;
import stc.optimizer.graph.Join;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Universe;

/** Translates the sends that {@link OpenCoding} chose into branches and loops. */
final class ControlFlow {
    private final Translator translator;
    private final MethodUse use;
    private final Emitter code;

    ControlFlow(Translator translator, MethodUse use, Emitter code) {
        this.translator = translator;
        this.use = use;
        this.code = code;
    }

    Instr evaluate(OpenCoding.Form form, Node.Send send) {
        return switch (form) {
            case CONDITIONAL, AND, OR -> conditional(form, send);
            case NIL_CONDITIONAL -> nilConditional(send);
            case CASES -> cases(send);
            case WHILE -> whileLoop(send);
            case REPEAT -> repeat(send);
            case TO_DO, TIMES_REPEAT -> countedLoop(form, send);
            case IDENTICAL -> truthOf(send);
            case IS_NIL -> isComplete() ? truthOf(send) : guardedNilTest(send);
            case SEND -> throw new IllegalArgumentException(send.selector() + " is not open-coded");
        };
    }

    /** Evaluates a condition for its effect on control, without making a Boolean where it need not. */
    private void branchOn(Node condition, Block ifTrue, Block ifFalse) {
        if (!(condition instanceof Node.Send send)) {
            branchOnValue(translator.evaluate(condition), ifTrue, ifFalse);
            return;
        }
        OpenCoding.Form form = use.formOf(send);
        boolean negated = send.selector().equals("~~") || send.selector().equals("notNil");
        Block yes = negated ? ifFalse : ifTrue;
        Block no = negated ? ifTrue : ifFalse;
        switch (form) {
            case AND, OR -> {
                Block undecided = code.newBlock();
                boolean isAnd = form == OpenCoding.Form.AND;
                branchOn(send.receiver(), isAnd ? undecided : ifTrue, isAnd ? ifFalse : undecided);
                code.in(undecided);
                branchOnBlock(blockAt(send, 0), ifTrue, ifFalse);
            }
            case IS_NIL -> {
                Instr receiver = translator.evaluate(send.receiver());
                Block overridden = isComplete() ? null : leaveIfOverridden(send);
                code.branchOnClass(receiver, ClassSet.NIL, yes, no);
                if (overridden != null) {
                    code.in(overridden);
                    branchOnValue(code.send(send.selector(), receiver), ifTrue, ifFalse);
                }
            }
            case IDENTICAL -> {
                Instr receiver = translator.evaluate(send.receiver());
                code.branchOnIdentity(
                        receiver, translator.evaluate(send.arguments().get(0)), yes, no);
            }
            default -> branchOnValue(translator.evaluate(send), ifTrue, ifFalse);
        }
    }

    private void branchOnBlock(Node.Block block, Block ifTrue, Block ifFalse) {
        if (block.statements().size() == 1 && block.temporaries().isEmpty()) {
            use.probes.before(block.statements().get(0), code);
            branchOn(block.statements().get(0), ifTrue, ifFalse);
        } else {
            branchOnValue(translator.statementsOf(block), ifTrue, ifFalse);
        }
    }

    private void branchOnValue(Instr value, Block ifTrue, Block ifFalse) {
        Block notTrue = code.newBlock();
        Block neither = code.newBlock();
        code.branchOnClass(value, ClassSet.TRUE, ifTrue, notTrue);
        code.in(notTrue).branchOnClass(value, ClassSet.FALSE, ifFalse, neither).expecting(Likelihood.FIRST);
        code.in(neither).branchOnClass(code.send("mustBeBoolean", value), ClassSet.TRUE, ifTrue, ifFalse);
    }

    private Instr truthOf(Node.Send send) {
        Block ifTrue = code.newBlock();
        Block ifFalse = code.newBlock();
        branchOn(send, ifTrue, ifFalse);
        Join join = new Join(code, Kind.OOP);
        join.arrive(code.in(ifTrue).bool(true));
        return join.finishWith(code.in(ifFalse).bool(false));
    }

    private boolean isComplete() {
        return code.universe().openness().isComplete();
    }

    /** Answers where the code goes once a library has a method for the send, as a null object does for isNil. */
    private Block leaveIfOverridden(Node.Send send) {
        Universe universe = code.universe();
        Block overridden = code.newBlock();
        translator.moveTo(send);
        code.requireSilence(universe.mirrors().alarm(universe.selector(send.selector())), overridden);
        return overridden;
    }

    private Instr guardedNilTest(Node.Send send) {
        Instr receiver = translator.evaluate(send.receiver());
        Block overridden = leaveIfOverridden(send);
        Block ifNil = code.newBlock();
        Block otherwise = code.newBlock();
        boolean asksIfNil = send.selector().equals("isNil");
        code.branchOnClass(receiver, ClassSet.NIL, ifNil, otherwise);
        Join join = new Join(code, Kind.OOP);
        join.arrive(code.in(ifNil).bool(asksIfNil));
        join.arrive(code.in(otherwise).bool(!asksIfNil));
        code.in(overridden);
        return join.finishWith(code.send(send.selector(), receiver));
    }

    private Instr conditional(OpenCoding.Form form, Node.Send send) {
        Block first = code.newBlock();
        Block second = code.newBlock();
        boolean firstIfTrue = form == OpenCoding.Form.AND || send.selector().startsWith("ifTrue:");
        branchOn(send.receiver(), firstIfTrue ? first : second, firstIfTrue ? second : first);
        Position tested = code.position();
        Join join = new Join(code, Kind.OOP);
        code.in(first);
        join.arrive(translator.statementsOf(blockAt(send, 0)));
        code.in(second).at(tested);
        if (form != OpenCoding.Form.CONDITIONAL) {
            return join.finishWith(code.bool(form == OpenCoding.Form.OR));
        }
        return join.finishWith(send.arguments().size() == 2 ? translator.statementsOf(blockAt(send, 1)) : code.nil());
    }

    private Instr nilConditional(Node.Send send) {
        Instr receiver = translator.evaluate(send.receiver());
        translator.moveTo(send);
        Block first = code.newBlock();
        Block second = code.newBlock();
        boolean firstIfNil = send.selector().startsWith("ifNil:");
        code.branchOnClass(receiver, ClassSet.NIL, firstIfNil ? first : second, firstIfNil ? second : first);
        Join join = new Join(code, Kind.OOP);
        code.in(first);
        join.arrive(translator.statementsOf(blockAt(send, 0), receiver));
        code.in(second);
        translator.moveTo(send);
        return join.finishWith(
                send.arguments().size() == 2 ? translator.statementsOf(blockAt(send, 1), receiver) : receiver);
    }

    private Instr cases(Node.Send send) {
        Instr receiver = translator.evaluate(send.receiver());
        Join join = new Join(code, Kind.OOP);
        for (OpenCoding.Case each : OpenCoding.casesIn(send.arguments().get(0))) {
            Block matching = code.newBlock();
            Block other = code.newBlock();
            branchOnValue(code.send("=", translator.statementsOf(each.key()), receiver), matching, other);
            Position tested = code.position();
            code.in(matching);
            join.arrive(translator.statementsOf(each.action()));
            code.in(other).at(tested);
        }
        translator.moveTo(send);
        return join.finishWith(
                send.arguments().size() == 2
                        ? translator.statementsOf(blockAt(send, 1), receiver)
                        : code.send("caseError", receiver));
    }

    private Instr whileLoop(Node.Send send) {
        Block header = startLoop(send);
        Block body = code.newBlock();
        Block exit = code.newBlock();
        boolean whileTrue = send.selector().startsWith("whileTrue");
        branchOnBlock((Node.Block) send.receiver(), whileTrue ? body : exit, whileTrue ? exit : body);
        code.in(body);
        if (!send.arguments().isEmpty()) {
            translator.statementsOf(blockAt(send, 0));
        }
        translator.moveTo(send);
        code.jump(header);
        return code.in(exit).nil();
    }

    private Instr repeat(Node.Send send) {
        Block header = startLoop(send);
        translator.statementsOf((Node.Block) send.receiver());
        code.jump(header);
        return code.in(code.newBlock()).nil();
    }

    private Instr countedLoop(OpenCoding.Form form, Node.Send send) {
        boolean isRange = form == OpenCoding.Form.TO_DO;
        int step = OpenCoding.stepOf(send);
        Instr receiver = translator.evaluate(send.receiver());
        Instr limit = isRange ? translator.evaluate(send.arguments().get(0)) : receiver;
        translator.moveTo(send);
        Join join = new Join(code, Kind.OOP);
        Block misunderstood = code.newBlock();
        requireKind(receiver, code.universe().libraryClass(isRange ? "Number" : "Integer"), misunderstood);

        int counter = translator.newVariable();
        code.set(counter, isRange ? receiver : code.integer(1));
        Block header = startLoop(send);
        Block body = code.newBlock();
        Block exit = code.newBlock();
        Instr index = code.get(counter, Kind.OOP);
        branchOnValue(code.send(step > 0 ? "<=" : ">=", index, limit), body, exit);
        code.in(body);
        translator.statementsOf(blockAt(send, send.arguments().size() - 1), index);
        translator.moveTo(send);
        code.set(counter, advance(index, step, limit, exit));
        code.jump(header);

        // No method can receive this, so the block that it will not be given is never missed.
        code.in(misunderstood);
        Instr[] operands =
                switch (send.arguments().size()) {
                    case 1 -> new Instr[] {receiver, code.nil()};
                    case 2 -> new Instr[] {receiver, limit, code.nil()};
                    default -> new Instr[] {receiver, limit, code.integer(step), code.nil()};
                };
        join.arrive(code.send(send.selector(), operands));
        code.in(exit);
        return join.finishWith(receiver);
    }

    private void requireKind(Instr value, RuntimeClass ancestor, Block failure) {
        Block unlisted = isComplete() && !code.universe().openness().isApart() ? failure : code.newBlock();
        code.requireClass(
                value, code.universe().openness().isApart() ? ClassSet.SMALL_INTEGER : ancestor.kinds(), unlisted);
        if (!unlisted.equals(failure)) {
            Block next = code.newBlock();
            code.jump(next);
            Instr[] operands = {
                value, code.in(unlisted).constant(code.universe().mirrors().classObject(ancestor))
            };
            code.end(Op.IS_KIND_OF, Kind.VOID, operands, next, failure);
            code.in(next);
        }
    }

    /** A counter that overflows has passed any SmallInteger limit, so only another limit makes it a LargeInteger. */
    private Instr advance(Instr index, int step, Instr limit, Block exit) {
        Block overflow = code.newBlock();
        Block general = code.newBlock();
        Join next = new Join(code, Kind.OOP);
        Instr increment = code.integer(step);
        code.requireClass(index, ClassSet.SMALL_INTEGER, general);
        next.arrive(code.attempt(Op.ADD_CHECKED, Kind.OOP, overflow, index, increment)
                .typed(ClassSet.SMALL_INTEGER));
        code.in(overflow).branchOnClass(limit, ClassSet.SMALL_INTEGER, exit, general);
        code.in(general);
        return next.finishWith(code.send("+", index, increment));
    }

    private Block startLoop(Node.Send send) {
        Block header = code.newBlock();
        translator.moveTo(send);
        code.jump(header);
        code.in(header);
        return header;
    }

    private static Node.Block blockAt(Node.Send send, int index) {
        return (Node.Block) send.arguments().get(index);
    }
}
