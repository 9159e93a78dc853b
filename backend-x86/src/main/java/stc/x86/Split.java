package stc.x86;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.x86.emit.Gates;
import stc.x86.object.Aliases;
import stc.x86.object.MachineCode;
import stc.x86.object.MovedPart;
import stc.x86.object.ObjectWriter;

/**
 * Divides a shrunk program's code. A function stays if the runtime or the data leads to it through no function that has
 * to move; so dispatch stubs and specialised copies follow their callers. Where what stays refers to what moves, it
 * gets a gate.
 */
final class Split {
    private final List<MachineCode> functions;
    private final List<Data> data;
    private final Set<String> reached = new HashSet<>();
    private final Set<String> mustMove;

    Split(List<MachineCode> functions, Set<String> mustMove, List<Data> data) {
        this.functions = functions;
        this.mustMove = mustMove;
        this.data = data;
        Map<String, MachineCode> unvisited = new HashMap<>();
        Deque<Relocation> references = new ArrayDeque<>();
        data.forEach(each -> references.addAll(each.relocations()));
        for (MachineCode function : functions) {
            if (function.exported()) {
                reached.add(function.name());
                references.addAll(function.relocations());
            } else {
                unvisited.put(function.name(), function);
            }
        }
        while (!references.isEmpty()) {
            MachineCode function = unvisited.remove(references.remove().symbol());
            if (function != null) {
                reached.add(function.name());
                references.addAll(stays(function) ? function.relocations() : List.of());
            }
        }
    }

    void writeTo(ObjectWriter writer, Data movedObjects, X86Target target) {
        List<MachineCode> staying = new ArrayList<>();
        List<MachineCode> moving = new ArrayList<>();
        functions.forEach(function -> (stays(function) ? staying : moving).add(function));
        List<MachineCode> gated =
                moving.stream().filter(each -> reached.contains(each.name())).toList();
        Gates gates = Gates.to(gated, target);
        Aliases toGates = new Aliases();
        for (int i = 0; i < gated.size(); i++) {
            toGates.define(gated.get(i).name(), gates.code().name(), i * gates.gateSize());
        }
        MovedPart moved = new MovedPart(movedObjects, moving);

        staying.forEach(function -> writer.add(toGates.resolve(function)));
        writer.add(moved.aliases().resolve(gates.code()));
        writer.add(gates.check());
        data.forEach(each -> writer.add(moved.aliases().resolve(toGates.resolve(each))));
        writer.add(moved.data());
    }

    private boolean stays(MachineCode function) {
        return reached.contains(function.name()) && !mustMove.contains(function.name());
    }
}
