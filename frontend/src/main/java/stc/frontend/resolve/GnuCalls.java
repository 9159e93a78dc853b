package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.ast.Pragma;
import stc.frontend.ast.Value;
import stc.frontend.foreign.CDeclarationException;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.model.ClassDef;
import stc.frontend.resolve.ForeignCalls.Conversion;

/** Expands GNU Smalltalk's {@code <cCall: 'abs' returning: #int args: #(#int)>} to the statements of its method. */
record GnuCalls(ForeignCalls calls, Trees trees) {
    static final String PRAGMA = "cCall:returning:args:";

    List<Node> expand(Pragma pragma, List<Local> parameters) {
        try {
            Node call = call(pragma, parameters);
            return List.of(pragma.text(1).equals("void") ? call : trees.answer(call));
        } catch (CDeclarationException fault) {
            return List.of(calls.refuse(fault));
        }
    }

    private Node call(Pragma pragma, List<Local> parameters) throws CDeclarationException {
        if (pragma.text(0).isEmpty() || !(pragma.arguments().get(2) instanceof Value.Array array)) {
            throw new CDeclarationException("cCall: takes a function's name, and args: an Array of types");
        }
        List<String> types = array.elements().stream()
                .map(type -> type instanceof Value.Symbol symbol ? symbol.value() : "")
                .toList();
        List<Node> arguments = argumentsFor(types, parameters);
        Conversion result = resultOf(pragma.text(1));
        if (types.contains("unknown") || types.contains("variadic")) {
            return callAtRunTime(pragma.text(0), types, arguments, result);
        }
        List<Conversion> conversions = new ArrayList<>();
        for (String type : types) {
            conversions.add(parameterOf(type));
        }
        return calls.call(pragma.text(0), trees.nil(), conversions, arguments, result);
    }

    private List<Node> argumentsFor(List<String> types, List<Local> parameters) throws CDeclarationException {
        long wanted = types.stream().filter(type -> !type.equals("self")).count();
        if (wanted != parameters.size()) {
            throw new CDeclarationException(
                    "args: has types for " + wanted + " arguments, but the method takes " + parameters.size());
        }
        List<Node> arguments = new ArrayList<>();
        int next = 0;
        for (String type : types) {
            arguments.add(type.equals("self") ? trees.self() : trees.variable(parameters.get(next++)));
        }
        return arguments;
    }

    /** The classes of some arguments decide their types. */
    private Node callAtRunTime(String name, List<String> types, List<Node> arguments, Conversion result)
            throws CDeclarationException {
        boolean isVariadic = types.get(types.size() - 1).equals("variadic");
        int fixedCount = types.size() - (isVariadic ? 1 : 0);
        List<Node> converters = new ArrayList<>();
        for (String type : types.subList(0, fixedCount)) {
            converters.add(
                    type.equals("unknown") ? trees.nil() : parameterOf(type).converter());
        }
        Node fixed = trees.brace(arguments.subList(0, fixedCount));
        return trees.send(
                trees.send(
                        trees.send(trees.libraryClass("ExternalLibrary"), "default"),
                        "functionNamed:",
                        trees.text(name)),
                "call:types:returning:",
                isVariadic ? trees.send(fixed, ",", arguments.get(fixedCount)) : fixed,
                trees.brace(converters),
                result.converter());
    }

    private Conversion parameterOf(String type) throws CDeclarationException {
        return switch (type) {
            case "self" -> calls.conversion(typeOfReceiver());
            case "stringOut" -> new Conversion(Basic.TEXT, trees.libraryClass("FFIStringBuffer"));
            case "cObject", "byteArray", "byteArrayOut" -> calls.conversion(Basic.POINTER);
            case "cObjectPtr" -> new Conversion(Basic.HOLDER, trees.libraryClass("CObjectHolder"));
            default -> calls.conversion(commonType(type));
        };
    }

    private Conversion resultOf(String type) throws CDeclarationException {
        return switch (type) {
            case "void" -> calls.conversion(Basic.VOID);
            case "stringOut" -> new Conversion(Basic.TEXT, trees.libraryClass("FFIOwnedString"));
            case "symbol" -> new Conversion(Basic.TEXT, trees.libraryClass("FFISymbol"));
            case "cObject" -> new Conversion(Basic.POINTER, trees.libraryClass("CObject"));
            default -> calls.conversion(commonType(type));
        };
    }

    private static Basic commonType(String type) throws CDeclarationException {
        return switch (type) {
            case "boolean" -> Basic.INT_BOOL;
            case "char" -> Basic.CHAR;
            case "uChar", "byte" -> Basic.UINT8;
            case "short" -> Basic.INT16;
            case "uShort" -> Basic.UINT16;
            case "int" -> Basic.INT32;
            case "uInt" -> Basic.UINT32;
            case "long" -> Basic.LONG;
            case "uLong" -> Basic.ULONG;
            case "longLong" -> Basic.INT64;
            case "uLongLong" -> Basic.UINT64;
            case "float" -> Basic.FLOAT;
            case "double" -> Basic.DOUBLE;
            case "string", "symbol" -> Basic.TEXT;
            default -> throw new CDeclarationException("#" + type + " is not a type that cCall: supports here");
        };
    }

    private Basic typeOfReceiver() {
        ClassDef owner = calls.scope().owner();
        Environment environment = trees.environment();
        if (owner.isKindOf(environment.libraryClass("Integer"))) {
            return Basic.LONG;
        } else if (owner.isKindOf(environment.libraryClass("Character"))) {
            return Basic.CHAR;
        }
        return owner.isKindOf(environment.libraryClass("Number")) ? Basic.DOUBLE : Basic.POINTER;
    }
}
