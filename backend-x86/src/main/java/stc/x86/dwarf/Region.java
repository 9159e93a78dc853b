package stc.x86.dwarf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Position;
import stc.ir.debug.Scope;
import stc.ir.debug.Variable;
import stc.ir.layout.Layout;
import stc.x86.object.Location;
import stc.x86.object.MachineCode.Locator;

/**
 * A function, a method inlined into it, or a block that was translated in place: the code that belongs to it, where its
 * variables are in that code, and the regions inside it.
 */
final class Region {
    /** Addresses from {@code start}, up to but without {@code end}. */
    record Range(int start, int end) {}

    /** A variable is in one place throughout a range. */
    record Stay(int start, int end, Location location) {}

    /** What tells a region from its siblings. A block has no method and no line. */
    private record Key(int line, String method, List<Variable> variables) {}

    final String method;
    /** Where a function starts, or where a method was inlined. */
    final Position position;

    final List<Variable> variables;
    final List<List<Stay>> stays = new ArrayList<>(0);
    final List<Range> ranges = new ArrayList<>(2);
    private final Map<Key, Region> inner = new LinkedHashMap<>();

    Region(String method, Position position, List<Variable> variables) {
        this.method = method;
        this.position = position;
        this.variables = variables;
        for (int i = 0; i < variables.size(); i++) {
            stays.add(new ArrayList<>(1));
        }
    }

    static List<Variable> variablesOf(Position position) {
        Scope scope = position.scope();
        return scope == null ? List.of() : scope.outermost().variables();
    }

    boolean isBlock() {
        return method.isEmpty();
    }

    boolean hasContents() {
        return !variables.isEmpty() || !inner.isEmpty();
    }

    Iterable<Region> inner() {
        return inner.values();
    }

    /** The method inlined at {@code site}, which now has this code too. It lies above all that was given before. */
    Region call(Position site, Position callee, Range code) {
        return inside(new Key(site.line(), callee.method(), variablesOf(callee)), site, code);
    }

    /** The same for a block in this method. */
    Region block(Scope scope, Range code) {
        return inside(new Key(0, "", scope.variables()), Position.NONE, code);
    }

    void locate(Scope scope, int start, int end, Locator locator) {
        for (int i = 0; i < variables.size(); i++) {
            Location holder = locator.locate(scope.holders().get(i));
            if (holder != null) {
                Location location = variables.get(i).inCell() ? new Location.Field(holder, Layout.HEADER_SIZE) : holder;
                extend(stays.get(i), new Stay(start, end, location));
            }
        }
    }

    private static void extend(List<Stay> stays, Stay next) {
        Stay last = stays.isEmpty() ? null : stays.get(stays.size() - 1);
        if (last != null && last.end == next.start && last.location.equals(next.location)) {
            stays.set(stays.size() - 1, new Stay(last.start, next.end, last.location));
        } else {
            stays.add(next);
        }
    }

    private Region inside(Key key, Position site, Range code) {
        Region region = inner.computeIfAbsent(key, unused -> new Region(key.method, site, key.variables));
        int last = region.ranges.size() - 1;
        if (last >= 0 && region.ranges.get(last).end == code.start) {
            region.ranges.set(last, new Range(region.ranges.get(last).start, code.end));
        } else {
            region.ranges.add(code);
        }
        return region;
    }
}
