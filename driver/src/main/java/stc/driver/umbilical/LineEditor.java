package stc.driver.umbilical;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import stc.driver.system.UserFolders;
import stc.frontend.syntax.Skimmer;

/** The terminal, with editing, history and completion. Only this class uses JLine, so other commands never load it. */
final class LineEditor implements Console.Input, AutoCloseable {
    private final Terminal terminal;
    private final LineReader reader;

    /** @param onInterrupt is run for a Ctrl-C between two entries */
    LineEditor(Function<String, List<String>> completions, Runnable onInterrupt) throws IOException {
        terminal = TerminalBuilder.builder()
                .system(true)
                .encoding(StandardCharsets.UTF_8)
                .build();
        terminal.handle(Terminal.Signal.INT, signal -> onInterrupt.run());
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new SmalltalkParser())
                .completer((unused, line, candidates) -> completions
                        .apply(line.word().substring(0, line.wordCursor()))
                        .forEach(name -> candidates.add(new Candidate(name))))
                .variable(LineReader.HISTORY_FILE, UserFolders.state("history"))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "..> ")
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .build();
    }

    @Override
    public @Nullable String next() {
        try {
            return reader.readLine("st> ");
        } catch (UserInterruptException abandoned) {
            return "";
        } catch (EndOfFileException end) {
            return null;
        }
    }

    void printAbove(String notice) {
        reader.printAbove(notice);
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }

    /** Words are names and keywords, with no quoting, and an entry goes on while a bracket or a string is open. */
    private static final class SmalltalkParser extends DefaultParser {
        SmalltalkParser() {
            setQuoteChars(new char[0]);
            setEscapeChars(null);
        }

        @Override
        public ParsedLine parse(String line, int cursor, ParseContext context) {
            if (context == ParseContext.ACCEPT_LINE && Skimmer.isUnfinished(line)) {
                throw new EOFError(-1, -1, "the entry is not finished");
            }
            return super.parse(line, cursor, context);
        }

        @Override
        public boolean isDelimiterChar(CharSequence line, int index) {
            char c = line.charAt(index);
            return !Character.isLetterOrDigit(c) && c != '_' && c != ':';
        }
    }
}
