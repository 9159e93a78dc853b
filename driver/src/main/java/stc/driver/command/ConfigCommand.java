package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import stc.driver.link.Linker;
import stc.driver.option.TargetOption;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.UserFolders;
import stc.x86.X86Target;

@Command(name = "config", description = "Print what cc needs to use an object from stc.")
final class ConfigCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(names = "--cflags", description = "The options for compiling, which find stc.h.")
    boolean compiling;

    @Option(names = "--libs", description = "The options for linking.")
    boolean linking;

    @Option(
            names = "--target",
            paramLabel = "x86-64|i386",
            converter = TargetOption.Name.class,
            description = "Add those that make cc choose this machine.")
    List<X86Target> targets = new ArrayList<>();

    ConfigCommand(Installation installation, PrintWriter out) {
        this.installation = installation;
        this.out = out;
    }

    @Override
    public Integer call() {
        if (!compiling && !linking) {
            throw new ParameterException(spec.commandLine(), "give --cflags, --libs or both");
        }
        List<String> options = new ArrayList<>();
        if (!targets.isEmpty()) {
            options.addAll(targets.get(targets.size() - 1).description().compilerFlags());
        }
        if (compiling) {
            options.add("-I" + escaped(headers()));
        }
        if (linking) {
            options.addAll(Linker.SYSTEM_LIBRARIES);
        }
        out.println(String.join(" ", options));
        return ExitCode.OK;
    }

    /** No quoting keeps {@code $(stc config)} from splitting a path, so an awkward one gets a link in the cache. */
    private Path headers() {
        Path headers = installation.headers();
        Path links = escaped(headers).equals(headers.toString()) ? null : UserFolders.cache("headers-1");
        if (links == null) {
            return headers;
        }
        Path link = links.resolve(UUID.nameUUIDFromBytes(headers.toString().getBytes(StandardCharsets.UTF_8))
                .toString());
        try {
            return Files.createSymbolicLink(link, headers);
        } catch (FileAlreadyExistsException madeBefore) {
            return link;
        } catch (IOException fault) {
            throw new Failure("cannot write " + link, fault);
        }
    }

    /** As pkg-config does it, for a shell to read. */
    private static String escaped(Path path) {
        return path.toString().replaceAll("[\\s'\"\\\\$`&|;<>()*?\\[\\]{}]", "\\\\$0");
    }
}
