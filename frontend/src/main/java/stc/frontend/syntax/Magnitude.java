package stc.frontend.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import stc.frontend.ast.Value;

/** The exact value of a number without its sign: the digits, times the radix to some power. */
record Magnitude(String digits, int radix, int power) {
    /** Every tie between two doubles has fewer decimal digits than this, so rounding twice does no harm. */
    private static final int EXACT_DIGITS = 1100;

    BigInteger numerator(boolean isNegative) {
        BigInteger numerator = new BigInteger(digits, radix).multiply(radixTo(Math.max(power, 0)));
        return isNegative ? numerator.negate() : numerator;
    }

    Value.Scaled asScaled(boolean isNegative, int scale) {
        BigInteger numerator = numerator(isNegative);
        BigInteger divisor = numerator.gcd(denominator());
        return new Value.Scaled(numerator.divide(divisor), denominator().divide(divisor), scale);
    }

    double nearestDouble() {
        if (radix == 10) {
            return Double.parseDouble(digits + "e" + power);
        }
        BigDecimal quotient =
                new BigDecimal(numerator(false)).divide(new BigDecimal(denominator()), new MathContext(EXACT_DIGITS));
        return Double.parseDouble(quotient.toString());
    }

    private BigInteger denominator() {
        return radixTo(Math.max(-power, 0));
    }

    private BigInteger radixTo(int exponent) {
        return BigInteger.valueOf(radix).pow(exponent);
    }
}
