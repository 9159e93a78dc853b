package stc.driver.umbilical;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import stc.driver.system.Failure;

/**
 * What a line from a console means for a target.
 *
 * @param evaluation the name by which the console can interrupt what the line runs
 */
record Tools(Session session, String evaluation) {
    static final String HELP = """
            Type statements to see their value, or definitions as in a file. Variables need no declaration.
            :inspect EXPRESSION     show an object's variables and elements
            :classes [TEXT]         list your classes, or all whose names contain the text
            :methods CLASS          list its methods
            :source CLASS>>SELECTOR show a method
            :senders SELECTOR       list the methods that send it
            :implementors SELECTOR  list the methods that have it
            :processes              show the backtrace of each process
            :errors                 list the processes that wait at an unhandled error
            :debug NUMBER           show one, and put its exception in the variable 'error'
            :resume NUMBER [VALUE]  let it go on, with the expression as the value of its signal
            :end NUMBER             unwind it
            :help
            :quit""";

    static final List<String> COMMANDS = Pattern.compile("(?m)^:\\w+")
            .matcher(HELP)
            .results()
            .map(MatchResult::group)
            .toList();

    String perform(String line) {
        session.refresh();
        String command = firstWord(line);
        String argument = rest(line);
        Browser browser = new Browser(session.program());
        return switch (command) {
            case ":inspect" -> evaluate("inspect", required(argument), "");
            case ":classes" -> browser.classes(argument);
            case ":methods" -> browser.methods(required(argument));
            case ":source" -> browser.source(required(argument));
            case ":senders" -> browser.senders(selectorIn(argument));
            case ":implementors" -> browser.implementors(selectorIn(argument));
            case ":processes", ":errors" -> askTarget(command, "");
            case ":debug", ":end" -> askTarget(command, required(argument));
            case ":resume" ->
                evaluate("resume", rest(argument).isEmpty() ? "nil" : rest(argument), firstWord(required(argument)));
            default -> {
                if (command.startsWith(":")) {
                    throw new Failure("there is no command " + command + "; :help lists them");
                }
                yield evaluate("print", line, "");
            }
        };
    }

    private String evaluate(String request, String text, String errorNumber) {
        Session.Change change = session.accept(text, true);
        List<String> lines = new ArrayList<>(change.summary());
        if (change.patch() != null) {
            lines.add(session.target
                    .ask(request, change.patch(), evaluation, errorNumber)
                    .text(0));
        }
        return String.join("\n", lines);
    }

    private String askTarget(String command, String argument) {
        return session.target.ask(command.substring(1), argument).text(0);
    }

    private static String selectorIn(String argument) {
        return required(argument.replaceFirst("^#", ""));
    }

    private static String required(String argument) {
        if (argument.isEmpty()) {
            throw new Failure("the command needs an argument; :help shows which");
        }
        return argument;
    }

    private static String firstWord(String text) {
        return text.strip().split("\\s+", 2)[0];
    }

    private static String rest(String text) {
        return text.strip().substring(firstWord(text).length()).strip();
    }
}
