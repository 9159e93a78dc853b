package stc.driver.umbilical;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import stc.driver.system.Failure;
import stc.frontend.declaration.Declarations;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.resolve.LiveProgram;
import stc.frontend.resolve.LiveProgram.Amendment;
import stc.frontend.resolve.TypedText;
import stc.frontend.source.Diagnostics;
import stc.optimizer.image.Unit;
import stc.optimizer.live.Inventory;
import stc.optimizer.live.Outline;
import stc.optimizer.live.Revision;
import stc.optimizer.profile.MethodIndex;

/**
 * One target, and the sources as it has them. Each change is one patch, which is compiled and installed under the
 * session's lock. The user's code runs only outside that lock, since it may come back for a method.
 */
final class Session {
    /**
     * What has been installed.
     *
     * @param patch the target's number for it, if it has anything to run
     */
    record Change(List<String> summary, @Nullable String patch) {
        static final Change NONE = new Change(List.of(), null);
    }

    final Connection target;
    private final Sources sources;
    private final int wordSize;
    private final @Nullable FetchedProfile profile;
    private final Consumer<String> notices;
    private final Watcher watcher;
    private final Inventory held = new Inventory();
    private final Set<String> variables = new HashSet<>(Set.of("error"));
    private List<Amendment> amendments = List.of();
    private LiveProgram live;
    private Outline outline;
    private @Nullable MethodIndex index;

    Session(
            Connection target,
            Sources sources,
            int wordSize,
            @Nullable FetchedProfile profile,
            Consumer<String> notices) {
        this.target = target;
        this.sources = sources;
        this.wordSize = wordSize;
        this.profile = profile;
        this.notices = notices;
        watcher = new Watcher(sources);
        live = sources.load(amendments);
        outline = new Outline(live.program());
        watcher.include(live.program());
    }

    synchronized Program program() {
        return live.program();
    }

    synchronized Set<String> variables() {
        return Set.copyOf(variables);
    }

    synchronized boolean hasStatements() {
        return !live.statements().isEmpty();
    }

    /** Gives a new target the classes that it lacks, and the methods that have changed since it was built. */
    synchronized Change greet(String inventory, boolean runsStatements) {
        held.add(inventory);
        Revision revision = Revision.toGreet(held, outline, live::replacesLibraryMethod);
        Change change = install(revision, live, runsStatements ? live.statements() : List.of());
        saveProfile();
        return change;
    }

    synchronized void fetch(String holder, String selector) {
        install(Revision.toFetch(held, outline, holder, selector), live, List.of());
        saveProfile();
    }

    /** Brings the target up to date if a file has been saved, and tells the user how that went. */
    void refresh() {
        try {
            Change change = takeSavedFiles();
            prepareClasses(change);
            change.summary.forEach(notices);
        } catch (RuntimeException fault) {
            notices.accept(Failure.explain(fault) + "\nnothing has changed in the target");
        }
    }

    /** Installs the definitions in the text, and then its statements, which are the answer's patch. */
    Change accept(String text, boolean isInWorkspace) {
        TypedText typed = new TypedText(text, null);
        Declarations declarations = read(typed);
        Change change = declarations.classes().isEmpty() ? Change.NONE : define(typed);
        prepareClasses(change);
        return new Change(
                change.summary, declarations.scripts().isEmpty() ? null : installStatements(typed, isInWorkspace));
    }

    /** Answers the method's selector. {@code holder} is the runtime's name for its class. */
    String compile(String holder, String source, String protocol) {
        for (ClassDef definition : program().classes()) {
            for (Side side : Side.values()) {
                if (Unit.nameOf(definition, side).equals(holder)) {
                    TypedText typed =
                            new TypedText(source, new TypedText.Place(definition.qualifiedName(), side, protocol));
                    String selector =
                            read(typed).classes().get(0).methods().get(0).selector();
                    prepareClasses(define(typed));
                    return selector;
                }
            }
        }
        throw new Failure("the server's sources do not have the " + holder);
    }

    private Declarations read(TypedText typed) {
        Diagnostics diagnostics = new Diagnostics();
        Declarations declarations = typed.read(sources.options().dialect(), diagnostics);
        if (diagnostics.hasErrors()) {
            throw Sources.failure(diagnostics);
        }
        return declarations;
    }

    private synchronized Change takeSavedFiles() {
        return watcher.hasChanged() ? reload(amendments) : Change.NONE;
    }

    private synchronized Change define(TypedText typed) {
        List<Amendment> more = new ArrayList<>(amendments);
        more.add(live.amendment(typed));
        return reload(more);
    }

    private Change reload(List<Amendment> newAmendments) {
        LiveProgram fresh = sources.load(newAmendments);
        Outline freshOutline = new Outline(fresh.program());
        Change change =
                install(Revision.toUpdate(held, outline, freshOutline, fresh::replacesLibraryMethod), fresh, List.of());
        amendments = newAmendments;
        live = fresh;
        outline = freshOutline;
        index = null;
        watcher.include(live.program());
        saveProfile();
        return change;
    }

    private synchronized String installStatements(TypedText typed, boolean isInWorkspace) {
        Set<String> names = new HashSet<>(variables);
        live.diagnostics().clear();
        MethodDef method = live.evaluationOf(read(typed).scripts(), isInWorkspace ? names : null);
        if (live.diagnostics().hasErrors()) {
            throw Sources.failure(live.diagnostics());
        }
        variables.addAll(names);
        return send("install", live.part(Patch.EMPTY, List.of(method)), "", List.of());
    }

    private Change install(Revision revision, LiveProgram program, List<MethodDef> statements) {
        if (!revision.obstacles().isEmpty()) {
            throw new Failure(String.join("\n", revision.obstacles()));
        }
        if (revision.record().isEmpty() && statements.isEmpty()) {
            return Change.NONE;
        }
        List<MethodDef> startUp =
                new ArrayList<>(program.preparationsOf(revision.patch().classes()));
        startUp.addAll(statements);
        // A staged patch is kept from other processes until it has run, and statements may run for ever.
        String kind = statements.isEmpty() && !startUp.isEmpty() ? "stage" : "install";
        String patch = send(kind, program.part(revision.patch(), startUp), revision.record(), revision.removals());
        held.add(revision.record());
        return new Change(revision.summary(), startUp.isEmpty() ? null : patch);
    }

    private String send(String kind, Program part, String record, List<String> removals) {
        List<byte[]> arguments = new ArrayList<>(List.of(sources.compiler().compile(part, wordSize)));
        arguments.addAll(Message.encode(List.of(record)));
        arguments.addAll(Message.encode(removals));
        return target.askBriefly(kind, arguments).text(0);
    }

    /** Runs the initialisers of new classes. One that fails does not undo the change. */
    private void prepareClasses(Change change) {
        try {
            if (change.patch != null) {
                target.ask("run", change.patch, "");
            }
        } catch (Failure fault) {
            notices.accept("a class's initialiser has failed: " + fault.getMessage());
        }
    }

    /** The target goes on without it. */
    private void saveProfile() {
        try {
            if (profile != null) {
                index = Objects.requireNonNullElseGet(index, () -> new MethodIndex(live.program()));
                profile.add(outline.compiledIn(held), index);
            }
        } catch (Failure fault) {
            notices.accept(Failure.explain(fault));
        }
    }
}
