package stc.driver.pipeline;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import stc.driver.system.Failure;
import stc.frontend.ast.AstPrinter;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.ir.Function;
import stc.ir.text.IrPrinter;
import stc.optimizer.Output;
import stc.x86.CodeGenerator;
import stc.x86.Listing;
import stc.x86.X86Target;

/** Prints what {@code --emit} and {@code --only} ask for. */
public final class StagePrinter implements Output {
    /** How far to go. */
    public enum Stage {
        AST,
        /** Optimised, with Smalltalk operations. */
        IR,
        /** With machine operations only. */
        LOWERED,
        ASM
    }

    private static final String BLOCK_PREFIX = "[] in ";

    private final Stage stage;
    private final @Nullable String only;
    private final X86Target target;
    private final PrintWriter out;
    private @Nullable Listing listing;
    private boolean printedAny;

    public StagePrinter(Stage stage, @Nullable String only, X86Target target, PrintWriter out) {
        this.stage = stage;
        this.only = only;
        this.target = target;
        this.out = out;
    }

    Stage stage() {
        return stage;
    }

    /** Prints the user's methods and statements, or the one method that was named, wherever it is. */
    void syntaxTrees(Program program) {
        program.methods().forEach(this::syntaxTree);
        program.startUp().forEach(this::syntaxTree);
    }

    @Override
    public void optimized(Function function) {
        if (stage == Stage.IR && isWanted(function)) {
            print(IrPrinter.print(function));
        }
    }

    @Override
    public void function(Function lowered) {
        if (stage == Stage.LOWERED && isWanted(lowered)) {
            print(IrPrinter.print(lowered));
        } else if (stage == Stage.ASM && isWanted(lowered)) {
            print(listing().print(new CodeGenerator(target).generate(lowered)));
        }
    }

    void finish() {
        if (only != null && !printedAny) {
            throw new Failure(
                    stage == Stage.AST
                            ? "there is no method " + only
                            : "there is no code for " + only + ": it is not defined, never sent, or always inlined");
        }
    }

    private void syntaxTree(MethodDef method) {
        if (only == null ? !method.isLibrary() : only.equals(method.toString())) {
            print(AstPrinter.print(method));
        }
    }

    /** A method's name stands for its specialised copies and its blocks too. */
    private boolean isWanted(Function function) {
        String method = function.position().method();
        return only == null
                || only.equals(function.name())
                || only.equals(method)
                || method.endsWith(BLOCK_PREFIX + only);
    }

    private Listing listing() {
        if (listing == null) {
            try {
                listing = new Listing(target);
            } catch (UnsatisfiedLinkError missing) {
                throw new Failure("--emit=asm needs Capstone: install the Debian package libcapstone4");
            }
        }
        return listing;
    }

    private void print(String text) {
        out.print((printedAny ? "\n" : "") + text.stripTrailing() + "\n");
        printedAny = true;
    }
}
