package stc.optimizer.model;

import stc.frontend.ast.Local;
import stc.frontend.ast.Pragma;
import stc.frontend.model.MethodDef;

/** What a CompiledMethod holds. */
final class MethodMirror implements StaticObject.Contents {
    private final Universe universe;
    private final StaticObject object;
    private final String selector;
    private final MethodDef method;
    private final RuntimeClass holder;

    private MethodMirror(Universe universe, String selector, MethodDef method, RuntimeClass holder) {
        this.universe = universe;
        this.selector = selector;
        this.method = method;
        this.holder = holder;
        object = new StaticObject(universe.libraryClass("CompiledMethod"), selector, this);
    }

    static StaticObject of(Universe universe, String selector, MethodDef method, RuntimeClass holder) {
        return new MethodMirror(universe, selector, method, holder).object;
    }

    @Override
    public Constant field(String name) {
        Literals literals = universe.literals();
        return switch (name) {
            case "selector" -> literals.symbol(selector);
            case "methodClass" -> universe.mirrors().classObject(holder);
            case "protocol" -> literals.symbol(method.protocol());
            case "sourceCode" -> literals.string(method.sourceText());
            case "argumentNames" ->
                literals.symbols(
                        method.arguments().stream().map(Local::identifier).toList());
            case "pragmas" ->
                literals.array(method.pragmas().stream().map(this::pragma).toList());
            default -> Constant.NIL;
        };
    }

    private StaticObject pragma(Pragma pragma) {
        return new StaticObject(universe.libraryClass("Pragma"), pragma.selector(), new StaticObject.Contents() {
            @Override
            public Constant field(String name) {
                return switch (name) {
                    case "method" -> object;
                    case "selector" -> universe.literals().symbol(pragma.selector());
                    case "arguments" -> universe.literals().arrayOf(pragma.arguments());
                    default -> Constant.NIL;
                };
            }
        });
    }
}
