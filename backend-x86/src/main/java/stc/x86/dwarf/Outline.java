package stc.x86.dwarf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import stc.ir.Position;
import stc.ir.debug.Scope;
import stc.x86.dwarf.Region.Range;
import stc.x86.object.MachineCode;
import stc.x86.object.MachineCode.Mark;
import stc.x86.object.MachineCode.Whereabouts;

/** Goes through one function's code by ascending address, and makes its rows of the line table and its regions. */
final class Outline {
    private final MachineCode function;
    private final int address;
    private final SourceFiles sources;
    private final LineTable lines;
    private final Region root;
    private List<Position> previous = List.of();
    /** The index of the first whereabouts that reach into the code at hand. */
    private int firstWhereabouts;

    private Outline(MachineCode function, int address, SourceFiles sources, LineTable lines) {
        this.function = function;
        this.address = address;
        this.sources = sources;
        this.lines = lines;
        Position own = function.position();
        root = new Region(own.line() == 0 ? function.name() : own.method(), own, Region.variablesOf(own));
    }

    static Region of(MachineCode function, int address, SourceFiles sources, LineTable lines) {
        return new Outline(function, address, sources, lines).run();
    }

    private Region run() {
        List<Mark> marks = new ArrayList<>(List.of(new Mark(0, function.position())));
        marks.addAll(function.lines());
        marks.removeIf(mark -> mark.position().line() == 0);
        if (marks.isEmpty() || marks.get(0).offset() > 0) {
            lines.stopAt(address);
        }
        int size = function.code().limit();
        int body = function.bodyOffset();
        for (int i = 0; i < marks.size(); i++) {
            int start = marks.get(i).offset();
            int end = i + 1 < marks.size() ? marks.get(i + 1).offset() : size;
            if (start < body && body < end) {
                add(start, body, marks.get(i).position());
                start = body;
            }
            if (start < end) {
                add(start, end, marks.get(i).position());
            }
        }
        root.ranges.add(new Range(address, address + size));
        return root;
    }

    private void add(int start, int end, Position position) {
        List<Position> chain = chainOf(position);
        // A debugger takes the first row after a function's start for the end of its prologue, even on the same line.
        boolean startsBody = start == function.bodyOffset();
        int firstNew = startsBody ? 0 : sharedLength(previous, chain);
        chain = chain.subList(0, shownLength(chain, firstNew));
        previous = chain;
        Range code = new Range(address + start, address + end);
        lines.add(code.start(), code.end(), chain, firstNew);

        Region region = root;
        for (int i = 0; i < chain.size(); i++) {
            Scope scope = chain.get(i).scope();
            if (i > 0) {
                region = region.call(chain.get(i - 1), chain.get(i), code);
            } else if (scope == null || !scope.outermost().variables().equals(root.variables)) {
                scope = function.position().scope();
            }
            if (scope != null) {
                region = enter(region, scope, code);
            }
        }
    }

    /** Answers the region of a scope of the method, having located its variables and those of the scopes around it. */
    private Region enter(Region method, Scope scope, Range code) {
        Scope outer = scope.outer();
        Region region = outer == null ? method : enter(method, outer, code).block(scope, code);
        List<Whereabouts> all = function.whereabouts();
        while (firstWhereabouts + 1 < all.size() && startOf(firstWhereabouts + 1) <= code.start()) {
            firstWhereabouts++;
        }
        for (int i = firstWhereabouts; i < all.size() && startOf(i) < code.end(); i++) {
            int end = i + 1 < all.size() ? Math.min(startOf(i + 1), code.end()) : code.end();
            region.locate(
                    scope, Math.max(startOf(i), code.start()), end, all.get(i).locator());
        }
        return region;
    }

    private int startOf(int whereabouts) {
        return address + function.whereabouts().get(whereabouts).offset();
    }

    /** The positions of the calls that were inlined, outermost first, and then the position itself. */
    private static List<Position> chainOf(Position position) {
        List<Position> chain = new ArrayList<>();
        for (Position link = position; link != null && link.line() != 0; link = link.caller()) {
            chain.add(link);
        }
        Collections.reverse(chain);
        return chain;
    }

    /**
     * The first code of a user's line counts as that line's own even if it was inlined from the library, so that a
     * breakpoint there stops in the user's method.
     */
    private int shownLength(List<Position> chain, int firstNew) {
        for (int length = chain.size(); length > firstNew; length--) {
            if (!sources.isLibrary(chain.get(length - 1).file())) {
                return length;
            }
        }
        return chain.size();
    }

    private static int sharedLength(List<Position> a, List<Position> b) {
        int length = 0;
        while (length < Math.min(a.size(), b.size())
                && a.get(length).line() == b.get(length).line()
                && a.get(length).method().equals(b.get(length).method())) {
            length++;
        }
        return length;
    }
}
