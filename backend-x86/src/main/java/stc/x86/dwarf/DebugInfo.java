package stc.x86.dwarf;

import static stc.x86.dwarf.Abbreviation.END_OF_CHILDREN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import stc.ir.Position;
import stc.ir.debug.Catalogue;
import stc.ir.debug.Variable;
import stc.ir.layout.Layout;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Section;
import stc.x86.object.MachineCode;

/** Describes the text section as one compilation unit: its types, and its functions with all that is inside them. */
public final class DebugInfo {
    static final int VERSION = 5;
    /** DWARF has no number for Smalltalk, and a method is a C function. */
    private static final int DW_LANG_C99 = 0x0c;

    private static final int DW_UT_COMPILE = 1;
    private static final int DW_INL_INLINED = 1;
    private static final int DW_OP_CALL_FRAME_CFA = 0x9c;

    private final ElfFile file;
    private final Section text;
    private final Layout layout;
    private final Section info;
    private final RangeLists ranges;
    private final SourceFiles sources;
    private final LineTable lines;
    private final UnwindTable unwindTable;
    private final int word;
    private final List<Region> functions = new ArrayList<>();
    private final Map<String, Integer> inlinedMethods = new HashMap<>();
    /** The entry for the type of every Smalltalk value. */
    private int valueType;

    public DebugInfo(ElfFile file, Section text, Layout layout, SourceFiles sources) {
        this.file = file;
        this.text = text;
        this.layout = layout;
        this.sources = sources;
        info = file.section(".debug_info", Section.Kind.NOT_LOADED);
        ranges = new RangeLists(file, ".debug_rnglists");
        lines = new LineTable(sources);
        unwindTable = new UnwindTable(file, text);
        word = layout.wordSize();
    }

    /** Describes the function that starts at {@code address}, which is above all earlier ones. */
    public void add(MachineCode function, int address) {
        unwindTable.add(function, address);
        functions.add(Outline.of(function, address, sources, lines));
    }

    /** Writes the sections, once the text section is complete. */
    public void finish(Catalogue catalogue) {
        Section abbreviations = file.section(".debug_abbrev", Section.Kind.NOT_LOADED);
        Section lineTable = file.section(".debug_line", Section.Kind.NOT_LOADED);
        LocationLists locations = new LocationLists(file, catalogue);
        Abbreviation.writeAll(abbreviations);

        info.u32(0).u16(VERSION).u8(DW_UT_COMPILE).u8(word);
        info.offsetIn(abbreviations, 0);
        info.uleb(Abbreviation.UNIT.code).string("stc").uleb(DW_LANG_C99);
        info.string("<smalltalk>").string(sources.workingDirectory().toString());
        info.addressOf(text, 0);
        info.uleb(text.size());
        info.offsetIn(lineTable, 0);
        Types types = new Types(info, layout, catalogue.classes());
        valueType = types.valueType();
        for (Region function : functions) {
            declareInlinedMethods(function);
            startFunction(function);
            writeContents(function, locations);
        }
        types.listMethods(methodNames());
        info.u8(END_OF_CHILDREN).patchLength(0);
        lines.writeTo(lineTable, text, word);
    }

    private Set<String> methodNames() {
        Set<String> names = new TreeSet<>(inlinedMethods.keySet());
        for (Region function : functions) {
            if (function.position.line() != 0) {
                names.add(function.method);
            }
        }
        return names;
    }

    private void declareInlinedMethods(Region outer) {
        for (Region region : outer.inner()) {
            if (!region.isBlock() && inlinedMethods.putIfAbsent(region.method, info.size()) == null) {
                info.uleb(Abbreviation.INLINED_METHOD.code).string(region.method);
                info.uleb(DW_INL_INLINED).u32(valueType);
            }
            declareInlinedMethods(region);
        }
    }

    private void startFunction(Region function) {
        Position start = function.position;
        Region.Range code = function.ranges.get(0);
        Abbreviation shape = start.line() == 0 ? Abbreviation.FUNCTION : Abbreviation.METHOD;
        info.uleb(shape.code(function.hasContents())).string(function.method);
        info.addressOf(text, code.start());
        info.uleb(code.end() - code.start());
        if (shape == Abbreviation.METHOD) {
            info.uleb(lines.fileNumber(start.file())).uleb(start.line()).u32(valueType);
            info.uleb(1).u8(DW_OP_CALL_FRAME_CFA);
        }
    }

    private void writeContents(Region outer, LocationLists locations) {
        for (int i = 0; i < outer.variables.size(); i++) {
            Variable variable = outer.variables.get(i);
            info.uleb((variable.isArgument() ? Abbreviation.ARGUMENT : Abbreviation.VARIABLE).code);
            info.string(variable.name()).u32(valueType);
            locations.add(outer.stays.get(i), info);
        }
        for (Region region : outer.inner()) {
            if (region.isBlock()) {
                info.uleb(Abbreviation.BLOCK.code);
                writeRanges(region);
            } else {
                info.uleb(Abbreviation.INLINED_CALL.code(region.hasContents()));
                info.u32(inlinedMethods.getOrDefault(region.method, 0));
                writeRanges(region);
                info.uleb(lines.fileNumber(region.position.file())).uleb(region.position.line());
            }
            writeContents(region, locations);
        }
        if (outer.hasContents()) {
            info.u8(END_OF_CHILDREN);
        }
    }

    private void writeRanges(Region region) {
        ranges.start(info);
        for (Region.Range range : region.ranges) {
            ranges.add(range.start(), range.end());
        }
        ranges.end();
    }
}
