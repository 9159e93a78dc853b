package stc.frontend.resolve;

import stc.frontend.ast.MethodBody;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.source.SourcePosition;

/** The source of a method that the compiler has made. */
record Synthesized(SourcePosition position, MethodBody body) implements MethodDef.Source {
    @Override
    public Origin origin() {
        return Origin.WRITTEN;
    }

    @Override
    public String packageName() {
        return "";
    }

    @Override
    public String protocol() {
        return "";
    }

    @Override
    public String text() {
        return "";
    }

    @Override
    public MethodBody parse(MethodDef method) {
        return body;
    }
}
