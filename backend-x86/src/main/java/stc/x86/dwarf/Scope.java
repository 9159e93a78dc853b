package stc.x86.dwarf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Position;

/** A function, or a method inlined into it, with the code that belongs to it and the calls inlined there in turn. */
final class Scope {
    /** Addresses from {@code start}, up to but without {@code end}. */
    record Range(int start, int end) {}

    final String method;
    final Position callSite;
    final List<Range> ranges = new ArrayList<>(2);
    final Map<String, Scope> inlined = new LinkedHashMap<>();

    Scope(String method, Position callSite) {
        this.method = method;
        this.callSite = callSite;
    }

    /** Gives code, which lies above all given before, to each inlined call of a chain that starts in this scope. */
    void add(int start, int end, List<Position> chain) {
        Scope scope = this;
        for (int i = 1; i < chain.size(); i++) {
            scope = scope.callAt(chain.get(i - 1), chain.get(i).method());
            scope.cover(start, end);
        }
    }

    private Scope callAt(Position site, String callee) {
        return inlined.computeIfAbsent(site.line() + " " + callee, unused -> new Scope(callee, site));
    }

    private void cover(int start, int end) {
        int last = ranges.size() - 1;
        if (last >= 0 && ranges.get(last).end() == start) {
            ranges.set(last, new Range(ranges.get(last).start(), end));
        } else {
            ranges.add(new Range(start, end));
        }
    }
}
