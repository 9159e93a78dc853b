package stc.frontend.syntax;

import stc.frontend.ast.Value;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Origin;

/**
 * Makes tokens of a range of source text. It reports nothing itself: a fault becomes a {@code MALFORMED} token, whose
 * image is the message. In a literal array, everything but parentheses is a {@code LITERAL}.
 */
final class Scanner implements TokenManager, ParserConstants {
    private static final String BINARY_CHARACTERS = "+-*/\\~<>=@%|&?,·";

    private final Unit unit;
    private final String text;
    private final int limit;
    /** Images have no dotted names, and to them {@code !} is one more binary character. */
    private final boolean isExported;

    private int position;
    private int start;
    private int arrayDepth;
    private boolean isInBytes;
    private boolean followsOperand;

    Scanner(Unit unit, int limit) {
        this.unit = unit;
        this.text = unit.source().text();
        this.limit = limit;
        this.isExported = unit.origin() == Origin.EXPORTED;
    }

    /** Goes on from {@code offset}, as at the start of a statement. */
    void restartAt(int offset) {
        position = offset;
        if (offset == 0 && text.startsWith("#!")) {
            position = text.indexOf('\n') < 0 ? text.length() : text.indexOf('\n');
        }
        arrayDepth = 0;
        isInBytes = false;
        followsOperand = false;
    }

    /** What a bare word means in a literal array or pragma. */
    static Value valueOfWord(String word) {
        return switch (word) {
            case "nil" -> Value.Constant.NIL;
            case "true" -> Value.Constant.TRUE;
            case "false" -> Value.Constant.FALSE;
            default -> new Value.Symbol(word);
        };
    }

    @Override
    public Token getNextToken() {
        Token token = scan();
        followsOperand = switch (token.kind) {
            case IDENTIFIER, LITERAL, CLOSE_PAREN, CLOSE_BRACKET, CLOSE_BRACE -> arrayDepth == 0 && !isInBytes;
            default -> false;
        };
        return token;
    }

    private Token scan() {
        while (position < limit) {
            start = position;
            char c = text.charAt(position);
            if (c == '"') {
                if (!skipQuoted(c)) {
                    return token(MALFORMED, "this comment is never closed");
                }
            } else if (c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF'))) {
                position++;
            } else {
                return scanFrom(c);
            }
        }
        start = limit;
        position = limit;
        return token(EOF, "");
    }

    private Token scanFrom(char c) {
        if (isLetter(c)) {
            return arrayDepth > 0 ? literal(valueOfWord(selectorWord())) : word();
        } else if (isDigit(c) || (c == '-' && !followsOperand && isDigit(peek(1)))) {
            return number();
        } else if (isBinary(c)) {
            return binary();
        } else if (c == ']' && isInBytes) {
            isInBytes = false;
            return single(CLOSE_BRACKET);
        }
        return switch (c) {
            case '\'' -> quoted(false);
            case '$' -> character();
            case '#' -> afterHash();
            case '(' -> arrayDepth > 0 ? openArray() : single(OPEN_PAREN);
            case ')' -> {
                arrayDepth = Math.max(arrayDepth - 1, 0);
                yield single(CLOSE_PAREN);
            }
            default -> arrayDepth > 0 ? literal(new Value.Symbol(Character.toString(nextCodePoint()))) : punctuation(c);
        };
    }

    private Token punctuation(char c) {
        if (c == ':' && (peek(1) == '=' || peek(1) == ':')) {
            position++;
            return single(peek(0) == '=' ? ASSIGN : CHAIN);
        }
        return switch (c) {
            case ':' -> single(COLON);
            case '←' -> single(ASSIGN);
            case '^', '↑' -> single(CARET);
            case '.' -> single(PERIOD);
            case ';' -> single(SEMICOLON);
            case '!' -> single(BANG);
            case '`' -> single(BACKTICK);
            case '[' -> single(OPEN_BRACKET);
            case ']' -> single(CLOSE_BRACKET);
            case '{' -> single(OPEN_BRACE);
            case '}' -> single(CLOSE_BRACE);
            case '‘', '’', '“', '”' -> curlyQuotation();
            default -> token(MALFORMED, String.format("the character U+%04X cannot be used here", nextCodePoint()));
        };
    }

    /** Word processors and web pages curl the quotes of code that passes through them. */
    private Token curlyQuotation() {
        position++;
        return token(MALFORMED, "this quote is curly; a String needs ' and a comment \"");
    }

    private Token word() {
        skipWord();
        if (peek(0) == ':' && peek(1) != '=') {
            return single(KEYWORD);
        }
        while (!isExported && peek(0) == '.' && isCapital(peek(1)) && isCapital(text.charAt(start))) {
            position++;
            skipWord();
        }
        String word = text.substring(start, position);
        return token(word.equals("_") ? UNDERSCORE : IDENTIFIER, word);
    }

    private void skipWord() {
        while (continuesName(peek(0))) {
            position++;
        }
    }

    /** A word with any colons in it, such as {@code at:put:}. */
    private String selectorWord() {
        int first = position;
        while (continuesName(peek(0)) || peek(0) == ':') {
            position++;
        }
        return text.substring(first, position);
    }

    private Token binary() {
        do {
            position++;
        } while (isBinary(peek(0)) && !(peek(0) == '-' && isDigit(peek(1))));
        String selector = text.substring(start, position);
        if (arrayDepth > 0) {
            return literal(new Value.Symbol(selector));
        }
        int kind =
                switch (selector) {
                    case "|" -> BAR;
                    case "||" -> DOUBLE_BAR;
                    case "<" -> LESS;
                    case ">" -> GREATER;
                    default -> BINARY;
                };
        return token(kind, selector);
    }

    private Token number() {
        NumberScanner number = new NumberScanner(text, position, limit, unit.dialect());
        try {
            Value value = number.scan();
            position = number.position();
            return literal(value);
        } catch (NumberFormatException fault) {
            position = number.position();
            return token(MALFORMED, String.valueOf(fault.getMessage()));
        }
    }

    private Token character() {
        position++;
        if (peek(0) == '<' && isDigit(peek(1)) && !isExported) {
            return numberedCharacter();
        }
        if (position >= limit) {
            return token(MALFORMED, "expected a character after '$'");
        }
        int code = nextCodePoint();
        return literal(new Value.Char(code == '\n' ? unit.lineBreak() : code));
    }

    /** GNU's {@code $<10>}. */
    private Token numberedCharacter() {
        position++;
        Token number = number();
        if (number.literal instanceof Value.Int code
                && code.value().bitLength() < Integer.SIZE
                && Character.isValidCodePoint(code.value().intValue())
                && peek(0) == '>') {
            position++;
            return literal(new Value.Char(code.value().intValue()));
        }
        return token(MALFORMED, "expected a code point and '>' after '$<'");
    }

    private Token quoted(boolean isSymbol) {
        int first = position;
        do {
            if (!skipQuoted('\'')) {
                return token(MALFORMED, "this string is never closed");
            }
        } while (peek(0) == '\'');
        String contents =
                text.substring(first + 1, position - 1).replace("''", "'").replace('\n', unit.lineBreak());
        return literal(isSymbol ? new Value.Symbol(contents) : new Value.Text(contents));
    }

    private boolean skipQuoted(char quote) {
        int close = text.indexOf(quote, position + 1);
        boolean isClosed = close >= 0 && close < limit;
        position = isClosed ? close + 1 : limit;
        return isClosed;
    }

    private Token afterHash() {
        while (peek(0) == '#') {
            position++;
        }
        while (isExported && (peek(0) == ' ' || peek(0) == '\t')) {
            position++;
        }
        char c = peek(0);
        if (c == '(') {
            return text.startsWith("##", start) && arrayDepth == 0 ? single(OPEN_CONSTANT) : openArray();
        } else if (c == '{') {
            return token(MALFORMED, "#{ } is not supported; name the variable itself");
        } else if (c == '[') {
            isInBytes = true;
            return single(OPEN_BYTES);
        } else if (c == '\'') {
            return quoted(true);
        } else if (isLetter(c) || c == ':') {
            return literal(new Value.Symbol(selectorWord()));
        }
        int first = position;
        while (isBinary(peek(0)) || (peek(0) == '^' && unit.isFromCuis())) {
            position++;
        }
        return position > first
                ? literal(new Value.Symbol(text.substring(first, position)))
                : token(MALFORMED, "expected a symbol or an array after '#'");
    }

    private Token openArray() {
        arrayDepth++;
        return single(OPEN_ARRAY);
    }

    private Token single(int kind) {
        position++;
        return token(kind, text.substring(start, position));
    }

    private Token literal(Value value) {
        Token token = token(LITERAL, "");
        token.literal = value;
        return token;
    }

    private Token token(int kind, String image) {
        Token token = new Token(kind, image);
        token.start = start;
        token.end = position;
        return token;
    }

    private int nextCodePoint() {
        int codePoint = text.codePointAt(position);
        position += Character.charCount(codePoint);
        return codePoint;
    }

    private char peek(int ahead) {
        return position + ahead < limit ? text.charAt(position + ahead) : '\0';
    }

    private boolean isBinary(char c) {
        return BINARY_CHARACTERS.indexOf(c) >= 0
                || (c == '!' && isExported)
                || (c > '~' && c != '←' && c != '↑' && Character.getType(c) == Character.MATH_SYMBOL);
    }

    private static boolean continuesName(char c) {
        return isLetter(c) || isDigit(c) || isMark(c);
    }

    /** An accent or vowel sign that is stored after its letter. */
    private static boolean isMark(char c) {
        return c > '~'
                && (Character.getType(c) == Character.NON_SPACING_MARK
                        || Character.getType(c) == Character.COMBINING_SPACING_MARK);
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || isCapital(c) || c == '_' || (c > '~' && Character.isLetter(c));
    }

    private static boolean isCapital(char c) {
        return c >= 'A' && c <= 'Z';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
