package stc.driver;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import stc.driver.link.Linker;
import stc.frontend.Dialect;
import stc.frontend.LoadOptions;
import stc.frontend.model.Openness;
import stc.optimizer.Options;
import stc.x86.X86Target;

/** The options of every command that compiles a program. */
final class ProgramOptions {
    @Option(
            names = "-O",
            paramLabel = "0|2",
            converter = LevelName.class,
            description = "-O2, the default, optimises; -O0 is the plain translation, for debugging.")
    int level = 2;

    @Option(names = "-e", paramLabel = "STATEMENTS", description = "Run these after the inputs' own statements.")
    List<String> statements = new ArrayList<>();

    @Option(names = "--dialect", paramLabel = "pharo|gnu", description = "Whose behaviour to follow (default: pharo).")
    Dialect dialect = Dialect.PHARO;

    @Option(
            names = "--target",
            paramLabel = "x86-64|i386",
            converter = TargetName.class,
            description = "The machine to compile for (default: x86-64).")
    X86Target target = X86Target.X86_64;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description = "The encoding of the inputs (default: UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Leave out matching packages, folders and files.")
    List<String> excludes = new ArrayList<>();

    @Option(names = "--static", description = "Link the C library into the executable.")
    boolean linkStatically;

    @Option(names = "--open", description = "Let the program load binary libraries while it runs.")
    boolean isOpen;

    boolean hasUmbilical;

    @Option(names = "--strip", description = "Leave out symbols and DWARF. Smalltalk's backtraces still work.")
    boolean strip;

    @Option(
            names = "--gc",
            paramLabel = "parallel|none",
            description = "With none, a plain arena takes the collector's place, and nothing is freed.")
    Collector collector = Collector.PARALLEL;

    @Mixin
    ProfileOptions profiling = new ProfileOptions();

    @Option(names = "--verify", hidden = true)
    boolean verify;

    @Option(names = "--disable-pass", hidden = true)
    List<String> disabledPasses = new ArrayList<>();

    /** Set by a command, not by the user. They do not change the executable. */
    List<String> linkerFlags = List.of();

    @Option(
            names = "--umbilical",
            description = "Let the program work with the stc serve at STC_UMBILICAL. It implies --open.")
    void addUmbilical(boolean isWanted) {
        hasUmbilical = isWanted;
        isOpen |= isWanted;
    }

    LoadOptions forFrontend(Path library) {
        return new LoadOptions(
                library,
                dialect,
                encoding,
                excludes,
                statements,
                isOpen ? Openness.OPEN : Openness.SEALED,
                List.of(),
                hasUmbilical);
    }

    /** The first option that only a sealed executable can have, or null. */
    @Nullable
    String needingSeal() {
        return linkStatically ? "--static" : profiling.records ? "--record" : profiling.shrinks ? "--shrink" : null;
    }

    Options forOptimizer() {
        return new Options(level > 0, !strip, verify, Set.copyOf(disabledPasses), profiling.forOptimizer());
    }

    Linker.Options forLinker() {
        return new Linker.Options(linkStatically, isOpen, collector == Collector.NONE, strip, linkerFlags);
    }

    void requireProgram(List<?> inputs, CommandSpec command) {
        if (inputs.isEmpty() && statements.isEmpty()) {
            throw new ParameterException(command.commandLine(), "name a file or folder, or give -e STATEMENTS");
        }
    }

    /** Differs wherever two sets of options could make different executables of the same source text. */
    String fingerprint() {
        return List.of(
                        level,
                        dialect,
                        target,
                        excludes,
                        linkStatically,
                        isOpen,
                        hasUmbilical,
                        strip,
                        collector,
                        verify,
                        disabledPasses)
                + profiling.fingerprint();
    }

    enum Collector {
        PARALLEL,
        NONE
    }

    static final class LevelName implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String name) {
            if (!name.equals("0") && !name.equals("2")) {
                throw new TypeConversionException("the levels are -O0 and -O2");
            }
            return Integer.valueOf(name);
        }
    }

    static final class TargetName implements ITypeConverter<X86Target> {
        @Override
        public X86Target convert(String name) {
            List<String> known = new ArrayList<>();
            for (X86Target target : X86Target.values()) {
                if (target.description().name().equals(name)) {
                    return target;
                }
                known.add(target.description().name());
            }
            throw new TypeConversionException("'" + name + "' is not one of " + String.join(", ", known));
        }
    }

    static final class EncodingName implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException unknown) {
                throw new TypeConversionException("'" + name + "' is no known encoding, like latin1 or windows-1252");
            }
        }
    }
}
