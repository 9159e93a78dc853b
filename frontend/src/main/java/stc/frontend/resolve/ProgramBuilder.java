package stc.frontend.resolve;

import java.util.List;
import java.util.Map;
import stc.frontend.LoadOptions;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Declarations;
import stc.frontend.model.Boundary;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;

/** Runs the steps that make a program of declarations. */
public final class ProgramBuilder {
    final Environment environment;

    /** @param checksLibrary whether to resolve and check every library method too, as the user's always are */
    public ProgramBuilder(
            Declarations declarations, Diagnostics diagnostics, boolean checksLibrary, Boundary boundary) {
        this.environment = new Environment(declarations, diagnostics, checksLibrary, boundary);
    }

    public Program build(LoadOptions options, List<SourceFile> sources) {
        new AssignedGlobals(environment).find();
        Map<ClassDef, List<ClassDeclaration>> parts = new Hierarchy(environment).build();
        List<ClassDef> classes = new Structures(environment, parts).build();
        Methods methods = new Methods(environment);
        for (Map.Entry<ClassDef, List<ClassDeclaration>> entry : parts.entrySet()) {
            methods.install(entry.getKey(), entry.getValue());
        }
        ForeignClasses.complete(environment, parts);
        Program definitions = new Program(classes, environment.globals, List.of(), sources, environment.boundary);
        List<MethodDef> startUp = new StartUp(environment, definitions, options).build(parts);
        startUp.removeIf(method -> !environment.boundary.owns(method));
        Program program =
                new Program(classes, environment.globals, List.copyOf(startUp), sources, environment.boundary);
        checkMethods(program);
        return program;
    }

    private void checkMethods(Program program) {
        SendCheck sends = new SendCheck(environment, program.classes());
        for (MethodDef method : program.methods()) {
            if (!method.isLibrary() || environment.checksLibrary) {
                sends.check(method);
            }
        }
        for (MethodDef method : program.startUp()) {
            sends.check(method);
        }
    }
}
