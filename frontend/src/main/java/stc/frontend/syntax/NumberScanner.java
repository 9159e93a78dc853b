package stc.frontend.syntax;

import stc.frontend.Dialect;
import stc.frontend.ast.Value;

/** Reads one number: {@code [-] [radix r [-]] digits [. digits] [(e|d|q) [-] digits] [s [digits]]}. */
final class NumberScanner {
    private static final int MOST_DIGITS = 20_000;
    private static final int LARGEST_EXPONENT = 20_000;

    private final String text;
    private final int limit;
    private final Dialect dialect;
    private int position;
    private int radix = 10;

    NumberScanner(String text, int start, int limit, Dialect dialect) {
        this.text = text;
        this.position = start;
        this.limit = limit;
        this.dialect = dialect;
    }

    /** The offset after what has been read. */
    int position() {
        return position;
    }

    /** @throws NumberFormatException with a message for the user */
    Value scan() {
        boolean isNegative = accept('-');
        String digits = digits(10);
        if (peek(0) == 'r' && (digitValue(peek(1)) < 10 || Character.isUpperCase(peek(1)) || isRadixOf(digits))) {
            position++;
            isNegative ^= accept('-');
            digits = digitsInRadix(digits);
        }
        String fraction = "";
        if (peek(0) == '.' && digitValue(peek(1)) < radix && !Character.isLowerCase(peek(1))) {
            position++;
            fraction = digits(radix);
        }
        boolean hasExponent = seesExponent();
        int power = (hasExponent ? exponent() : 0) - fraction.length();
        if (!hasExponent && seesBareMarker()) {
            position++;
            hasExponent = true;
        }
        if (digits.length() + fraction.length() > MOST_DIGITS) {
            throw new NumberFormatException("a number may have at most " + MOST_DIGITS + " digits");
        }
        Magnitude magnitude = new Magnitude(digits + fraction, radix, power);
        if (peek(0) == 's' && !Character.isLetter(peek(1)) && peek(1) != ':') {
            position++;
            return magnitude.asScaled(isNegative, digitValue(peek(0)) < 10 ? boundedInteger() : fraction.length());
        }
        if (power < 0 || !fraction.isEmpty() || (hasExponent && dialect == Dialect.GNU)) {
            return new Value.Real(isNegative ? -magnitude.nearestDouble() : magnitude.nearestDouble());
        }
        return new Value.Int(magnitude.numerator(isNegative));
    }

    /** Tells {@code 16rff} and {@code 16r-1} from {@code 2raisedTo: 3}. */
    private boolean isRadixOf(String prefix) {
        return prefix.length() <= 2
                && digitValue(peek(peek(1) == '-' ? 2 : 1)) < Integer.parseInt(prefix)
                && !startsKeyword();
    }

    private boolean startsKeyword() {
        int ahead = 0;
        while (Character.isLetter(peek(ahead))) {
            ahead++;
        }
        return peek(ahead) == ':';
    }

    private String digitsInRadix(String prefix) {
        radix = prefix.length() <= 2 ? Integer.parseInt(prefix) : 0;
        if (radix < 2 || radix > 36) {
            digits(36);
            throw new NumberFormatException("a radix must be from 2 to 36");
        }
        String digits = digits(radix);
        char next = peek(0);
        if (digits.isEmpty() || digitValue(next) < 10 || Character.isUpperCase(next)) {
            digits(36);
            throw new NumberFormatException("'" + next + "' is not a digit in radix " + radix);
        }
        return digits;
    }

    private boolean seesExponent() {
        return seesMarker() && digitValue(peek(peek(1) == '-' ? 2 : 1)) < 10;
    }

    /** GNU Smalltalk reads {@code 1d} as a Float. */
    private boolean seesBareMarker() {
        return dialect == Dialect.GNU && seesMarker() && !Character.isLetter(peek(1)) && peek(1) != ':';
    }

    private boolean seesMarker() {
        return peek(0) == 'e' || peek(0) == 'd' || peek(0) == 'q';
    }

    private int exponent() {
        position++;
        return accept('-') ? -boundedInteger() : boundedInteger();
    }

    private int boundedInteger() {
        String digits = digits(10);
        if (digits.length() > 9 || Integer.parseInt(digits) > LARGEST_EXPONENT) {
            throw new NumberFormatException("an exponent or scale may be at most " + LARGEST_EXPONENT);
        }
        return Integer.parseInt(digits);
    }

    private String digits(int base) {
        int start = position;
        while (digitValue(peek(0)) < base || (peek(0) == '_' && position > start && digitValue(peek(1)) < base)) {
            position++;
        }
        return text.substring(start, position).replace("_", "");
    }

    /** Above every radix if {@code c} is no digit. */
    private static int digitValue(char c) {
        int value = c < 128 ? Character.digit(c, Character.MAX_RADIX) : -1;
        return value < 0 ? Integer.MAX_VALUE : value;
    }

    private boolean accept(char expected) {
        boolean found = peek(0) == expected;
        position += found ? 1 : 0;
        return found;
    }

    private char peek(int ahead) {
        return position + ahead < limit ? text.charAt(position + ahead) : '\0';
    }
}
