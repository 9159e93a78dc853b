package stc.driver.option;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import stc.ir.Target;
import stc.x86.X86Target;

/** The machine that a program is for. */
public final class TargetOption {
    @Option(
            names = "--target",
            paramLabel = "x86-64|i386",
            converter = Name.class,
            description = "The machine to compile for (default: x86-64).")
    public X86Target machine = X86Target.X86_64;

    public Target description() {
        return machine.description();
    }

    /** Reads a target as users spell it. */
    public static final class Name implements ITypeConverter<X86Target> {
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
}
