package stc.driver.link;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import stc.driver.system.Failure;
import stc.frontend.ast.Value;
import stc.frontend.foreign.BasicTypes;
import stc.frontend.foreign.CSignature;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CWords;
import stc.frontend.foreign.Export;

/** The C header that goes beside an object or a shared library: {@code lib.h} for {@code lib.o}. */
public final class Header {
    private static final String TEMPLATE = """
            /* Written by stc. A function that fails answers zero, and stc_last_error(%1$s()) then says why. */
            #ifndef STC_WORLD_%1$s
            #define STC_WORLD_%1$s

            #include <stdbool.h>
            #include <stddef.h>
            #include <stdint.h>

            /* The functions below need nothing from stc.h, which `stc config --cflags` finds. */
            #ifdef __has_include
            #if __has_include(<stc.h>)
            #include <stc.h>
            #endif
            #endif

            #ifdef __cplusplus
            extern "C" {
            #endif

            #ifndef STC_TYPES
            #define STC_TYPES
            typedef const struct stc_world stc_state;
            typedef struct stc_held *stc_handle;
            #endif

            /* This world, for the functions of stc.h. */
            stc_state *%1$s(void);
            %2$s
            #ifdef __cplusplus
            }
            #endif
            #endif
            """;

    /** The result or a parameter in the spelling of a pointer to a function. */
    private static final Pattern TYPE_IN_LIST = Pattern.compile("\\w+( \\w+)*( \\*+)?");

    private final Path path;
    private final String stateFunction;

    public Header(Path product) {
        String stem = product.getFileName().toString().replaceFirst("(?<=.)(\\.so(\\.\\d+)*|\\.[^.]*)$", "");
        path = product.resolveSibling(stem + ".h");
        stateFunction = stem.replaceAll("\\W", "_").replaceFirst("^(?=\\d)", "lib") + "_state";
        if (path.equals(product) || stem.equals("stc")) {
            throw new Failure("cannot write " + product + ": its header would hide " + path.getFileName());
        }
    }

    public Path path() {
        return path;
    }

    /** The symbols that the header declares, by those that they have until the object is linked. */
    public Map<String, String> publicNames(List<Export> exports) {
        Map<String, String> names = new LinkedHashMap<>();
        exports.forEach(export -> names.put(export.privateSymbol(), export.name()));
        if (names.containsValue(stateFunction)) {
            throw new Failure("cannot export " + stateFunction + ": that function answers this object's state");
        }
        names.put("stc_host_state", stateFunction);
        return names;
    }

    public String textFor(List<Export> exports) {
        StringBuilder declarations = new StringBuilder();
        for (Export export : exports) {
            // A binary selector could end the comment, begin another, or make a trigraph.
            String method = export.method().toString().replaceAll("(?<=[*/?])(?=[*/?])", " ");
            declarations.append("\n/* " + method + ownership(export.signature()) + " */\n");
            declarations.append(prototype(export.signature())).append(";\n");
        }
        return TEMPLATE.formatted(stateFunction, declarations);
    }

    private static String ownership(CSignature signature) {
        if (signature.result() == CType.Basic.HANDLE) {
            return ". The caller releases the result.";
        } else if (signature.result() != CType.Basic.TEXT) {
            return "";
        }
        return signature.resultSpelling().startsWith("const")
                ? ". The result lasts until this thread has had 16 more of its kind."
                : ". The caller frees the result.";
    }

    private static String prototype(CSignature signature) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
        List<String> names = signature.parameters().stream().map(Header::nameOf).toList();
        for (int i = 0; i < names.size(); i++) {
            CSignature.Parameter parameter = signature.parameters().get(i);
            String name = names.indexOf(names.get(i)) == i ? names.get(i) : "";
            parameters.add(declare(parameter.type(), parameter.spelling(), name));
        }
        return declare(signature.result(), signature.resultSpelling(), signature.name()) + parameters;
    }

    /** Empty if it has none that a header could use. */
    private static String nameOf(CSignature.Parameter parameter) {
        String name = parameter.argument() instanceof Value.Symbol symbol ? symbol.value() : "";
        return CWords.isReserved(name) || name.startsWith("stc_") || name.endsWith("_t") ? "" : name;
    }

    private static String declare(CType type, String spelling, String name) {
        if (spelling.contains(CSignature.FUNCTION_POINTER)) {
            return TYPE_IN_LIST
                    .matcher(spelling)
                    .replaceAll(part -> declarePart(part.group()))
                    .replace("(*)", "(*" + name + ")");
        }
        String known = spelling;
        if (type == CType.Basic.HANDLE) {
            known = "stc_handle";
        } else if (!isBasic(spelling)) {
            // The header does not know the host's own types.
            known = spelling.startsWith("const ") && !spelling.endsWith("**") ? "const void *" : "void *";
        }
        return known + (known.endsWith("*") || name.isEmpty() ? "" : " ") + name;
    }

    /** The only type that is neither basic nor a pointer is a handle. */
    private static String declarePart(String spelling) {
        return spelling.endsWith("*") || isBasic(spelling) ? declare(CType.Basic.POINTER, spelling, "") : "stc_handle";
    }

    private static boolean isBasic(String spelling) {
        return BasicTypes.find(spelling.replaceAll("^const |[ *]+$", ""), 0) != null;
    }
}
