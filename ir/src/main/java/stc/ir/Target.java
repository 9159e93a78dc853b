package stc.ir;

import java.util.List;
import stc.ir.layout.Layout;

/**
 * What the parts above a back end may know of the machine and system that a program is compiled for.
 *
 * @param name as {@code --target} spells it
 * @param compilerFlags what makes {@code cc} compile and link for this target
 * @param positionIndependent whether executables are linked to load at any address
 * @param debianPackage the package that gives {@code cc} this target's libraries
 */
public record Target(
        String name, Layout layout, List<String> compilerFlags, boolean positionIndependent, String debianPackage) {}
