package stc.optimizer.model;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CType.Structure.Packing;
import stc.ir.Prototype.Part;

/** Where the numbers and pointers in a C value lie. FFIStructureLayout follows the same rules at run time. */
public record CLayout(int size, int alignment, List<Part> parts) {
    public static CLayout of(CType type, int wordSize) {
        if (type instanceof CType.Structure structure) {
            return ofStructure(structure, wordSize);
        } else if (type instanceof CType.Array array) {
            CLayout element = of(array.element(), wordSize);
            List<Part> parts = new ArrayList<>();
            for (int i = 0; i < array.length(); i++) {
                element.addPartsTo(parts, i * element.size);
            }
            return new CLayout(array.length() * element.size, element.alignment, parts);
        }
        int size = type.form().size(wordSize);
        boolean isFloating = type.form() == CType.Form.FLOAT || type.form() == CType.Form.DOUBLE;
        return new CLayout(size, Math.min(size, wordSize), List.of(new Part(0, size, isFloating)));
    }

    public static int roundUp(int size, int alignment) {
        return (size + alignment - 1) & -alignment;
    }

    private static CLayout ofStructure(CType.Structure structure, int wordSize) {
        List<Part> parts = new ArrayList<>();
        int end = 0;
        int strictest = 1;
        for (CType.Structure.Field field : structure.fields()) {
            CLayout member = of(field.type(), wordSize);
            int alignment = structure.packing() == Packing.PACKED ? 1 : member.alignment;
            int offset = structure.packing() == Packing.UNION ? 0 : roundUp(end, alignment);
            member.addPartsTo(parts, offset);
            end = Math.max(end, offset + member.size);
            strictest = Math.max(strictest, alignment);
        }
        return new CLayout(roundUp(end, strictest), strictest, parts);
    }

    private void addPartsTo(List<Part> all, int start) {
        parts.forEach(part -> all.add(new Part(start + part.offset(), part.size(), part.isFloating())));
    }
}
