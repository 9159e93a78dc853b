package stc.frontend.foreign;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Value;
import stc.frontend.foreign.CSignature.Parameter;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.foreign.CType.Structure.Field;

/** Parses the C declarations in a literal. Smalltalk has already cut them up, though not quite as C would. */
public final class CParser {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");
    private static final Set<String> IGNORED = Set.of("volatile", "restrict", "struct", "union", "enum", "extern");
    private static final int LONGEST_ARRAY = 1 << 20;

    /** A type before its stars. */
    private record Base(String name, boolean isConst) {}

    private record Spelled(CType type, String spelling) {}

    /** Symbols, numbers and constants. */
    private final List<Value> tokens = new ArrayList<>();

    private final TypeNames names;
    private int next;

    CParser(Value literal, TypeNames names) {
        this.names = names;
        (literal instanceof Value.Array array ? array.elements() : List.of(literal)).forEach(this::split);
    }

    /** A type alone, such as {@code 'unsigned int'}. */
    public static CType parseType(Value literal, TypeNames names) throws CDeclarationException {
        CParser parser = new CParser(literal, names);
        CType type = parser.type(parser.base()).type();
        parser.expectEnd();
        return type;
    }

    /** A structure's fields, such as {@code #(int x, y; char name[8];)}. */
    public static List<Field> parseFields(Value literal, TypeNames names) throws CDeclarationException {
        return new CParser(literal, names).fields();
    }

    private void split(Value value) {
        if (value instanceof Value.Array array) {
            tokens.add(new Value.Symbol("("));
            array.elements().forEach(this::split);
            tokens.add(new Value.Symbol(")"));
        } else if (value instanceof Value.Symbol symbol) {
            split(symbol.value());
        } else if (value instanceof Value.Text text) {
            split(text.value());
        } else {
            tokens.add(value);
        }
    }

    private void split(String text) {
        TOKEN.matcher(text).results().forEach(match -> {
            if (!IGNORED.contains(match.group())) {
                tokens.add(new Value.Symbol(match.group()));
            }
        });
    }

    CSignature signature() throws CDeclarationException {
        if (peek(1).equals("(")) {
            throw new CDeclarationException("a C function needs a result type and a name, as in #(int abs(int n))");
        }
        Spelled result = type(base());
        String name = identifier("the function's name");
        expect("(");
        if (peek(0).equals("void") && peek(1).equals(")")) {
            next++;
        }
        List<Parameter> parameters = new ArrayList<>();
        int fixedCount = -1;
        while (!accept(")")) {
            if (fixedCount < 0 && accept(".")) {
                expect(".");
                expect(".");
                fixedCount = parameters.size();
            } else {
                parameters.add(parameter());
            }
            if (!accept(",") && !peek(0).equals(")")) {
                throw expected("',' or ')'");
            }
        }
        accept(";");
        expectEnd();
        return new CSignature(
                result.type(),
                result.spelling(),
                name,
                parameters,
                fixedCount < 0 ? parameters.size() : fixedCount,
                fixedCount >= 0);
    }

    private Parameter parameter() throws CDeclarationException {
        Parameter untyped = untypedArgument();
        if (untyped != null) {
            next++;
            return untyped;
        }
        Spelled type = type(base());
        if (peek(0).equals("(")) {
            return functionPointer(type);
        }
        if (type.type() == Basic.VOID) {
            throw new CDeclarationException("a parameter cannot be void");
        }
        boolean hasArgument = next < tokens.size() && (peek(0).isEmpty() || isIdentifier(peek(0)));
        return new Parameter(type.type(), type.spelling(), hasArgument ? tokens.get(next++) : null);
    }

    /** What follows the result type in {@code int (*compare)(void *a, void *b)}. It is passed as any pointer is. */
    private Parameter functionPointer(Spelled result) throws CDeclarationException {
        expect("(");
        expect("*");
        Value name = isIdentifier(peek(0)) ? tokens.get(next++) : null;
        expect(")");
        expect("(");
        StringJoiner parameters = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
        while (!accept(")")) {
            parameters.add(type(base()).spelling());
            next += isIdentifier(peek(0)) ? 1 : 0;
            if (!accept(",") && !peek(0).equals(")")) {
                throw expected("',' or ')'");
            }
        }
        return new Parameter(Basic.POINTER, result.spelling() + CSignature.FUNCTION_POINTER + parameters, name);
    }

    /** A literal, {@code self} or a constant's name may stand alone, and then implies its type. */
    private @Nullable Parameter untypedArgument() throws CDeclarationException {
        if (!peek(1).equals(",") && !peek(1).equals(")")) {
            return null;
        }
        Value token = tokens.get(next);
        String word = peek(0);
        if (token == Value.Constant.NIL || word.equals("NULL")) {
            return new Parameter(Basic.POINTER, "void *", token);
        } else if (token instanceof Value.Constant) {
            return new Parameter(Basic.BOOL, "bool", token);
        } else if (token instanceof Value.Real) {
            return new Parameter(Basic.DOUBLE, "double", token);
        } else if (word.equals("self")) {
            CType own = names.find(word, 0);
            return new Parameter(own == null ? Basic.POINTER : own, "void *", token);
        }
        boolean isConstant = isIdentifier(word)
                && Character.isUpperCase(word.charAt(0))
                && BasicTypes.entry(word) == null
                && names != TypeNames.NONE;
        return token instanceof Value.Int || isConstant ? new Parameter(Basic.LONG, "long", token) : null;
    }

    private List<Field> fields() throws CDeclarationException {
        List<Field> fields = new ArrayList<>();
        while (next < tokens.size()) {
            Base base = base();
            do {
                Field field = field(base);
                if (fields.stream().anyMatch(other -> other.name().equals(field.name()))) {
                    throw new CDeclarationException("the field '" + field.name() + "' is declared twice");
                }
                fields.add(field);
            } while (accept(","));
            if (next < tokens.size()) {
                expect(";");
            }
        }
        return fields;
    }

    private Field field(Base base) throws CDeclarationException {
        Spelled spelled = type(base);
        if (peek(0).equals("(")) {
            if (functionPointer(spelled).argument() instanceof Value.Symbol name) {
                return new Field(name.value(), Basic.POINTER);
            }
            throw new CDeclarationException("a field that points to a function needs a name");
        }
        CType type = spelled.type();
        String name = identifier("a field's name");
        if (type == Basic.VOID) {
            throw new CDeclarationException("the field '" + name + "' cannot be void");
        }
        return new Field(name, dimensions(type));
    }

    private CType dimensions(CType element) throws CDeclarationException {
        if (!accept("[")) {
            return element;
        }
        int length = next < tokens.size() ? lengthOf(tokens.get(next)) : 0;
        if (length == 0) {
            throw expected("a length from 1 to " + LONGEST_ARRAY);
        }
        next++;
        expect("]");
        return new CType.Array(dimensions(element), length);
    }

    /** Zero unless the literal is a length that an array may have. */
    public static int lengthOf(Value literal) {
        return literal instanceof Value.Int number
                        && number.value().signum() > 0
                        && number.value().doubleValue() <= LONGEST_ARRAY
                ? number.value().intValue()
                : 0;
    }

    private Base base() throws CDeclarationException {
        boolean isConst = accept("const");
        List<String> specifiers = new ArrayList<>();
        while (BasicTypes.SPECIFIERS.contains(peek(0))) {
            specifiers.add(identifier("a type"));
        }
        String name = specifiers.isEmpty() ? identifier("a type") : BasicTypes.nameOf(specifiers);
        return new Base(name, accept("const") || isConst);
    }

    private Spelled type(Base base) throws CDeclarationException {
        int stars = 0;
        while (accept("*")) {
            stars++;
            accept("const");
        }
        BasicTypes.Entry basic = BasicTypes.entry(base.name());
        CType type = basic != null ? BasicTypes.pointerTo(basic.type(), stars) : names.find(base.name(), stars);
        if (type == null) {
            throw new CDeclarationException(
                    base.name().equals("double long")
                            ? "long double is not supported"
                            : "'" + base.name() + "' is not a C type");
        }
        String name = basic != null ? basic.spelling() : base.name();
        String qualifier = base.isConst() && stars > 0 && !name.startsWith("const") ? "const " : "";
        String gap = stars == 0 || name.endsWith("*") ? "" : " ";
        return new Spelled(type, qualifier + name + gap + "*".repeat(stars));
    }

    /** The text of a coming token, or "" if it is no Symbol. */
    private String peek(int ahead) {
        return next + ahead < tokens.size() && tokens.get(next + ahead) instanceof Value.Symbol symbol
                ? symbol.value()
                : "";
    }

    private boolean accept(String text) {
        boolean matches = peek(0).equals(text);
        next += matches ? 1 : 0;
        return matches;
    }

    private void expect(String text) throws CDeclarationException {
        if (!accept(text)) {
            throw expected("'" + text + "'");
        }
    }

    private void expectEnd() throws CDeclarationException {
        if (next < tokens.size()) {
            throw expected("nothing more");
        }
    }

    private String identifier(String what) throws CDeclarationException {
        String word = peek(0);
        if (!isIdentifier(word)) {
            throw expected(what);
        }
        next++;
        return word;
    }

    private static boolean isIdentifier(String word) {
        return IDENTIFIER.matcher(word).matches();
    }

    private CDeclarationException expected(String what) {
        String found = next >= tokens.size() ? "its end" : peek(0).isEmpty() ? "a literal" : "'" + peek(0) + "'";
        return new CDeclarationException("expected " + what + " in the C declaration, but found " + found);
    }
}
