package stc.driver.manual;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import stc.driver.Stc;
import stc.driver.system.Installation;

/** Writes the manual page to the first file named, and the completion script for bash and zsh to the second. */
public final class Manual {
    private Manual() {}

    public static void main(String[] files) throws IOException {
        PrintWriter unused = new PrintWriter(Writer.nullWriter());
        CommandLine stc = new Stc(new Installation(Path.of("")), unused, unused).commandLine();
        Files.writeString(Path.of(files[0]), new ManualPage(stc.getCommandSpec()).text());
        stc.getSubcommands().values().forEach(command -> offerChoices(command.getCommandSpec()));
        Files.writeString(Path.of(files[1]), AutoComplete.bash(stc.getCommandName(), stc));
    }

    /** A label like {@code pharo|gnu} spells the values as users do, which the names in an enum do not. */
    private static void offerChoices(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.paramLabel().contains("|")) {
                List<String> choices = List.of(option.paramLabel().split("\\|", -1));
                command.remove(option)
                        .addOption(
                                option.toBuilder().completionCandidates(choices).build());
            }
        }
    }
}
