package stc.optimizer.model;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.traits.Answer;

/** What the object for a class or a metaclass holds. */
final class ClassMirror implements StaticObject.Contents {
    private final Universe universe;
    private final Mirrors mirrors;
    private final RuntimeClass described;
    private final ClassDef definition;

    ClassMirror(Universe universe, RuntimeClass described) {
        this.universe = universe;
        this.mirrors = universe.mirrors();
        this.described = described;
        this.definition = described.definition();
    }

    @Override
    public Constant field(String name) {
        Literals literals = universe.literals();
        RuntimeClass superclass = described.superclass();
        return switch (name) {
            case "superclass" -> superclass == null ? Constant.NIL : mirrors.classObject(superclass);
            case "name" -> literals.symbol(definition.name());
            case "thisClass" -> mirrors.classObject(definition);
            case "placement" -> literals.symbols(List.of(definition.packageName(), definition.category()));
            case "comment" -> literals.string(definition.comment());
            case "instanceVariableNames" ->
                literals.symbols(described.fields().stream()
                        .filter(field -> field.declarer().equals(described))
                        .map(Field::name)
                        .toList());
            case "subclasses" ->
                literals.array(definition.subclasses().stream()
                        .filter(subclass -> subclass.packageName().equals(definition.packageName())
                                || mirrors.visibility().shows(subclass))
                        .map(mirrors::classObject)
                        .toList());
            case "traits" ->
                literals.array(definition.traits(described.side()).stream()
                        .map(use -> mirrors.classObject(universe.classOf(use.trait(), use.side())))
                        .toList());
            case "classVariables" ->
                literals.array(definition.classVariables().stream()
                        .map(mirrors::binding)
                        .toList());
            case "methods" -> universe.openness().isApart() ? literals.array(List.of()) : methods();
            default -> Constant.NIL;
        };
    }

    StaticObject methods() {
        List<StaticObject> methods = new ArrayList<>();
        for (String selector : universe.lookup().selectors(definition, described.side())) {
            Answer answer = universe.lookup().findIn(definition, described.side(), selector);
            MethodDef method = answer instanceof Answer.Found found
                    ? found.method()
                    : ((Answer.Conflict) answer).methods().get(0);
            methods.add(MethodMirror.of(universe, selector, method, described));
        }
        return universe.literals().array(methods);
    }
}
