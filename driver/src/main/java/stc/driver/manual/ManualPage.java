package stc.driver.manual;

import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code stc(1)}, in the macros of {@code man(7)}. */
final class ManualPage {
    private static final String FRAME = """
            .TH STC 1 "" "%s" "User Commands"
            .nh
            .ad l
            .SH NAME
            stc \\- compile Smalltalk to native executables
            .SH SYNOPSIS
            .B stc
            .I COMMAND
            .RI [ OPTIONS ]
            .IR INPUT ...
            .SH DESCRIPTION
            Inputs are Smalltalk source files, and folders of them.
            .B stc
            and each of its commands also take
            .B \\-\\-help
            and
            .BR \\-\\-version .
            .SH COMMANDS
            %s\
            .SH EXIT STATUS
            0 for success; 1 for an error in the program, a file that cannot be read or written, or a failed test;
            2 for wrong usage.
            .B stc run
            exits with the program's status.
            .SH SEE ALSO
            The manual in
            .I share/doc/stc/docs
            of the installation, where
            .I command.md
            describes the cache and the environment.
            """;

    private final CommandSpec root;
    private final StringBuilder commands = new StringBuilder();

    ManualPage(CommandSpec root) {
        this.root = root;
        root.subcommands().values().stream().distinct().forEach(this::describe);
    }

    String text() {
        return FRAME.formatted(root.version()[0], commands);
    }

    private void describe(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        add(".SS", command.getHelp().synopsis(0));
        add(".PP", spec.usageMessage().description());
        for (ArgSpec parameter : spec.positionalParameters()) {
            item(parameter.paramLabel(), parameter);
        }
        for (OptionSpec option : spec.options()) {
            if (!option.usageHelp() && !option.versionHelp()) {
                String value = option.arity().max() == 0 ? "" : " " + option.paramLabel();
                item(String.join(", ", option.names()) + value, option);
            }
        }
    }

    private void item(String label, ArgSpec argument) {
        if (!argument.hidden()) {
            add(".TP\n.B", label);
            commands.append(lineOf(argument.description()));
        }
    }

    private void add(String macro, String... text) {
        commands.append(macro).append('\n').append(lineOf(text));
    }

    /** The empty escape keeps a leading dot or quote from starting a request. */
    private static String lineOf(String... text) {
        String words = String.join(" ", text).strip().replaceAll("\\s+", " ");
        return "\\&" + words.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq") + "\n";
    }
}
