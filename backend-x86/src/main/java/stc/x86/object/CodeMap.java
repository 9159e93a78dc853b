package stc.x86.object;

import java.util.HashMap;
import java.util.Map;
import stc.ir.Position;
import stc.x86.elf.Bytes;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Section;
import stc.x86.elf.Symbol;

/**
 * The table that Smalltalk backtraces come from: for each return address, the method, file and line of the call and of
 * the calls that it was inlined at. {@code runtime-c/src/code_map.h} gives the format.
 */
final class CodeMap {
    /** The name holds the format's version, so that a runtime that reads another one fails to link. */
    private static final String SYMBOL = "stc_code_map_1";

    private static final int SITES_IN_CHUNK = 64;
    private static final int NOTHING = -1;

    private final Bytes chunks = new Bytes();
    private final Bytes sites = new Bytes();
    private final Bytes pool = new Bytes();
    private final Map<String, Integer> texts = new HashMap<>();
    private final Map<String, Integer> methods = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private int siteCount;
    private int lastAddress;
    private int lastPosition;

    /** Adds the calls of the function that starts at {@code address}, which is above all earlier ones. */
    void add(MachineCode function, int address) {
        for (MachineCode.Mark call : function.callSites()) {
            if (call.position().line() != 0) {
                addSite(address + call.offset(), position(call.position()));
            }
        }
    }

    void writeTo(ElfFile file, Section text) {
        Section section = file.section(".rodata." + SYMBOL, Section.Kind.READ_ONLY);
        section.align(4, 0);
        section.distanceTo(text, 0);
        appendTo(section, text.size());
        file.symbol(SYMBOL).define(Symbol.Type.OBJECT, true, section, 0, section.size());
    }

    /** All but the first field, which says where the text is. */
    void appendTo(Bytes out, int textSize) {
        out.u32(textSize).u32(chunks.size() / 8).u32(sites.size());
        out.append(chunks).append(sites).append(pool);
    }

    private void addSite(int address, int position) {
        if (siteCount++ % SITES_IN_CHUNK == 0) {
            chunks.u32(address).u32(sites.size());
            lastAddress = address;
            lastPosition = 0;
        }
        int step = position - lastPosition;
        sites.uleb(address - lastAddress).uleb(step << 1 ^ step >> 31);
        lastAddress = address;
        lastPosition = position;
    }

    private int position(Position position) {
        Position site = position.caller();
        int caller = site == null || site.line() == 0 ? NOTHING : position(site);
        int method = method(position);
        int start = pool.size();
        Integer known = positions.putIfAbsent(method + " " + position.line() + " " + caller, start);
        if (known != null) {
            return known;
        }
        pool.uleb(position.line()).uleb(start - method).uleb(distance(start, caller));
        return start;
    }

    private int method(Position position) {
        String name = position.method();
        String key = name + '\0' + position.file();
        Integer known = methods.get(key);
        if (known != null) {
            return known;
        }
        int file = text(position.file());
        int selectorStart = name.contains(">>") ? name.indexOf(">>") + 2 : 0;
        int owner = text(name.substring(0, selectorStart));
        int start = pool.size();
        pool.uleb(distance(start, file)).uleb(distance(start, owner)).string(name.substring(selectorStart));
        methods.put(key, start);
        return start;
    }

    /** Paths share their folders. */
    private int text(String text) {
        if (text.isEmpty()) {
            return NOTHING;
        }
        Integer known = texts.get(text);
        if (known != null) {
            return known;
        }
        int split = text.lastIndexOf('/', text.length() - 2) + 1;
        int prefix = text(text.substring(0, split));
        int start = pool.size();
        pool.uleb(distance(start, prefix)).string(text.substring(split));
        texts.put(text, start);
        return start;
    }

    private static int distance(int from, int earlier) {
        return earlier == NOTHING ? 0 : from - earlier;
    }
}
