package stc.driver.option;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import stc.frontend.Dialect;

/** How the sources are read and translated, whether for an executable or for a running program. */
public final class SourceOptions {
    @Option(
            names = "-O",
            paramLabel = "0|2",
            converter = LevelName.class,
            description = "-O2, the default, optimises; -O0 is the plain translation, for debugging.")
    public int level = 2;

    @Option(names = "--dialect", paramLabel = "pharo|gnu", description = "Whose behaviour to follow (default: pharo).")
    public Dialect dialect = Dialect.PHARO;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = EncodingName.class,
            description = "The encoding of the inputs (default: UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Leave out matching packages, folders and files.")
    List<String> excludes = new ArrayList<>();

    static final class LevelName implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String name) {
            if (!name.equals("0") && !name.equals("2")) {
                throw new TypeConversionException("the levels are -O0 and -O2");
            }
            return Integer.valueOf(name);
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
