package stc.frontend.syntax;

import java.util.List;
import java.util.Locale;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Origin;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourcePosition;

/**
 * The parser's limits, error messages and recovery. After a fault it skips the rest of the statement or method and
 * goes on, so that one run reports all of a file's errors.
 */
@SuppressWarnings("NullAway.Init") // JavaCC writes the constructor, so attach() sets the fields.
abstract class ErrorRecovery implements ParserConstants {
    /** Limits that keep every recursive pass within the stack. */
    private static final int DEEPEST_NESTING = 256;

    private static final int DEEPEST_TREE = 1000;
    /** A closure has eight bits for its count. */
    private static final int MOST_ARGUMENTS = 255;
    /** These two keep one method within the compiler's memory. */
    private static final int MOST_NODES = 1_000_000;

    private static final int MOST_ELEMENTS = 1_000_000;
    private static final int LONGEST_QUOTE = 30;
    private static final String OPENERS = "([{<|`";
    private static final String CLOSERS = ")]}>|`";

    /** The parser's state before a statement or member. */
    record Mark(Token previous, int nesting, int nodeCount) {}

    /** A fault with a place and a message for the user. */
    private static final class Fault extends ParseException {
        private static final long serialVersionUID = 1;
        final int offset;
        /** Whether to give up on the rest of the text, in which nothing could be trusted. */
        final boolean isFatal;

        Fault(int offset, String message, boolean isFatal) {
            super(message);
            this.offset = offset;
            this.isFatal = isFatal;
        }
    }

    private Unit unit;
    private Scanner scanner;
    private Diagnostics diagnostics;
    private int nesting;
    private int nodeCount;
    /** Once a fault has used up the text, every construct around it is unclosed too, which is not news. */
    private boolean hasGivenUp;

    /** The token {@code ahead} after the last one read. */
    public abstract Token getToken(int ahead);

    public abstract Token getNextToken();

    /** Makes {@code last} the last token read. */
    abstract void resumeAfter(Token last);

    void attach(Unit unit, Scanner scanner, Diagnostics diagnostics) {
        this.unit = unit;
        this.scanner = scanner;
        this.diagnostics = diagnostics;
    }

    Unit unit() {
        return unit;
    }

    String text() {
        return unit.source().text();
    }

    boolean isExported() {
        return unit.origin() == Origin.EXPORTED;
    }

    Diagnostics diagnostics() {
        return diagnostics;
    }

    SourcePosition at(Token token) {
        return unit.source().at(token.start);
    }

    boolean sees(int kind) {
        return sees(1, kind);
    }

    boolean sees(int ahead, int kind) {
        return getToken(ahead).kind == kind;
    }

    /** Forgets any lookahead, and scans on from {@code offset}. */
    void restartAt(int offset) {
        Token last = new Token(PERIOD, "");
        last.start = offset;
        last.end = offset;
        scanner.restartAt(offset);
        resumeAfter(last);
    }

    Mark mark() {
        return new Mark(getToken(0), nesting, nodeCount);
    }

    void enter() throws ParseException {
        countNode();
        if (++nesting > DEEPEST_NESTING) {
            throw pastLimit(getToken(1), "this is nested more than %d deep", DEEPEST_NESTING);
        }
    }

    void leave() {
        nesting--;
    }

    void countNode() throws ParseException {
        if (++nodeCount > MOST_NODES) {
            throw pastLimit(
                    getToken(0),
                    "this code has more than %,d expressions and messages; split it into methods",
                    MOST_NODES);
        }
    }

    void limitArguments(List<?> arguments) throws ParseException {
        if (arguments.size() > MOST_ARGUMENTS) {
            throw pastLimit(getToken(0), "there cannot be more than %d arguments", MOST_ARGUMENTS);
        }
    }

    void limitElements(List<?> elements, Token open) throws ParseException {
        if (elements.size() > MOST_ELEMENTS) {
            throw pastLimit(open, "this literal has more than %,d elements", MOST_ELEMENTS);
        }
    }

    private static Fault pastLimit(Token place, String format, int limit) {
        return new Fault(place.start, String.format(Locale.ROOT, format, limit), true);
    }

    /** Checks that the next token is the one that closes {@code open}. */
    void requireCloser(int kind, Token open) throws ParseException {
        if (sees(EOF)) {
            throw failureAt(open, "this '" + open.image + "' is never closed");
        } else if (!sees(kind)) {
            char closer = CLOSERS.charAt(OPENERS.indexOf(open.image.charAt(open.image.length() - 1)));
            fail("expected '" + closer + "' to close the '" + open.image + "' on line " + at(open).line());
        }
    }

    void endStatement(Node statement, Mark mark, int closer) throws ParseException {
        if (!sees(PERIOD) && !sees(closer) && !sees(BANG) && !sees(EOF)) {
            boolean isCloser = sees(CLOSE_PAREN) || sees(CLOSE_BRACKET) || sees(CLOSE_BRACE);
            throw isCloser ? failureAt(getToken(1), "this '" + getToken(1).image + "' closes nothing") : runOn();
        }
        if (nodeCount - mark.nodeCount() > DEEPEST_TREE && isDeeperThan(statement, DEEPEST_TREE)) {
            throw new Fault(
                    statement.position().offset(),
                    "this chains more than " + DEEPEST_TREE + " messages; split it into statements",
                    true);
        }
    }

    /** The fault of a statement that does not end where it must, with the usual cause if the next token shows one. */
    private ParseException runOn() {
        Token last = getToken(0);
        boolean startsLine = text().substring(text().lastIndexOf('\n', last.start) + 1, last.start)
                .isBlank();
        if (sees(ASSIGN) && last.kind == IDENTIFIER && startsLine) {
            return failureAt(last, "a '.' is missing before this assignment to '" + last.image + "'");
        } else if (sees(CARET)) {
            return failureAt(getToken(1), "a '^' must start a statement; is a '.' missing before it?");
        } else if (sees(OPEN_BRACKET) && getToken(1).start == last.end && sees(3, CLOSE_BRACKET)) {
            return failureAt(getToken(1), "brackets make a block; to get an element, send at:");
        }
        return failure("expected '.' or a message");
    }

    /** The fault of a missing operand, with the usual cause if the text around it shows one. */
    ParseException missingExpression() {
        Token last = getToken(0);
        Token next = getToken(1);
        if (last.kind == BANG && next.start == last.end && next.image.equals("=")) {
            return failureAt(last, "'!=' is written '~='");
        } else if (sees(BAR) && sees(2, IDENTIFIER) && last.kind == PERIOD) {
            return failureAt(next, "temporaries must be declared before the first statement");
        } else if (next.image.equals("methodsFor:")) {
            return failureAt(next, "the methods before this header must end with '! !'");
        } else if (next.image.equals("//") || next.image.startsWith("/*")) {
            return failureAt(next, "a comment goes between double quotes");
        } else if (last.kind == KEYWORD
                && text().substring(last.end, next.start).contains("\"")) {
            return failureAt(
                    last,
                    "'" + last.image + "' has no argument: double quotes make a comment, and single ones a String");
        }
        return failure("expected an expression");
    }

    private static boolean isDeeperThan(Node node, int depth) {
        for (Node child : Nodes.children(node)) {
            if (depth == 0 || isDeeperThan(child, depth - 1)) {
                return true;
            }
        }
        return false;
    }

    void fail(String expectation) throws ParseException {
        throw failure(expectation);
    }

    /** A fault at the next token, which is not what the grammar wants there. */
    ParseException failure(String expectation) {
        Token next = getToken(1);
        if (next.kind == MALFORMED) {
            return new Fault(next.start, next.image, sees(2, EOF));
        } else if (next.kind == EOF) {
            return new Fault(getToken(0).end, expectation + ", but the code ends here", true);
        }
        String found = text().substring(next.start, Math.min(next.end, next.start + LONGEST_QUOTE));
        found = found.lines().findFirst().orElse("");
        return failureAt(next, expectation + ", but found " + (found.startsWith("'") ? found : "'" + found + "'"));
    }

    ParseException failureAt(Token place, String message) {
        return new Fault(place.start, message, sees(EOF));
    }

    /** The fault of a method that never ends: an unclosed string or comment if there is one, or else its bracket. */
    ParseException unclosedMethod(Token open) {
        while (!sees(EOF) && !(sees(MALFORMED) && sees(2, EOF))) {
            getNextToken();
        }
        return sees(EOF) ? failureAt(open, "this '[' is never closed") : failure("");
    }

    /** Reports a fault, and answers whether it is worth reading on. */
    boolean report(ParseException exception) {
        Fault fault = (Fault) (exception instanceof Fault ? exception : failure("expected something else"));
        if (!hasGivenUp) {
            diagnostics.error(unit.source().at(fault.offset), String.valueOf(fault.getMessage()));
        }
        hasGivenUp |= fault.isFatal;
        if (hasGivenUp) {
            restartAt(text().length());
        }
        return !hasGivenUp;
    }

    /** Goes on after the statement that starts at {@code mark}, and at least one token further. */
    void skipStatement(ParseException fault, Mark mark, int closer) {
        nesting = mark.nesting();
        int faultOffset = getToken(1).start;
        if (!report(fault)) {
            return;
        }
        restartAt(mark.previous().end);
        int brackets = 0;
        int braces = 0;
        do {
            switch (getNextToken().kind) {
                case OPEN_BRACKET, OPEN_BYTES -> brackets++;
                case CLOSE_BRACKET -> brackets = Math.max(brackets - 1, 0);
                case OPEN_BRACE -> braces++;
                case CLOSE_BRACE -> braces = Math.max(braces - 1, 0);
                default -> {}
            }
        } while (!sees(EOF) && !(getToken(1).start >= faultOffset && brackets == 0 && endsStatement(closer, braces)));
        hasGivenUp = sees(EOF);
    }

    private boolean endsStatement(int closer, int openBraces) {
        return sees(closer) || sees(BANG) || (sees(PERIOD) && openBraces == 0);
    }

    /** Goes on after the next bracketed body, or at the end of the class. */
    void skipMember(ParseException fault, Mark mark) {
        nesting = mark.nesting();
        report(fault);
        while (!sees(EOF) && !sees(CLOSE_BRACKET)) {
            Token skipped = getNextToken();
            if (skipped.kind == OPEN_BRACKET) {
                int close = Skimmer.closingBracket(text(), skipped.end);
                restartAt(close == Skimmer.NOT_FOUND ? text().length() : close + 1);
                return;
            }
        }
    }

    void skipChunk(ParseException fault, Mark mark) {
        if (report(fault)) {
            skipToBang(mark.previous().end);
        }
    }

    /** Goes on after the next bang from {@code offset}, and answers where that is. */
    int skipToBang(int offset) {
        int bang = Skimmer.nextBang(text(), offset);
        int end = bang == Skimmer.NOT_FOUND ? text().length() : bang;
        restartAt(end + 1);
        return end;
    }
}
