package stc.conformance.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;

/** Integers agree with BigInteger, and Floats with BigDecimal and Double, on seeded cases that a calculator answers. */
class ArithmeticTest {
    private static final List<String> TARGETS = List.of("x86-64", "i386");
    private static final String CALCULATOR = "conformance/src/test/resources/stc/conformance/calculator.st";

    /** Enough for any Float, or any midpoint between two, to be exact. */
    private static final MathContext AMPLE = new MathContext(1100);

    @TempDir
    @SuppressWarnings("NullAway.Init")
    static Path folder;

    private final Random random = new Random(1);
    private final List<String> questions = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();

    @BeforeAll
    static void compile() {
        for (String target : TARGETS) {
            Commands.stc("compile", CALCULATOR, "--target=" + target, "-o", folder.resolve(target))
                    .success();
        }
    }

    @Test
    void integersOfEverydaySize() throws IOException, InterruptedException {
        for (int i = 0; i < 3000; i++) {
            expectArithmetic(integer(i % 2 == 0 ? 3 : 9), integer(i % 3 == 0 ? 6 : 2));
        }
        check();
    }

    @Test
    void integersLongEnoughForTheRecursiveMethods() throws IOException, InterruptedException {
        for (int i = 0; i < 40; i++) {
            BigInteger a = integer(500);
            BigInteger b = integer(500);
            expectArithmetic(a.multiply(b).add(i % 2 == 0 ? integer(300) : BigInteger.valueOf(i % 3 - 1)), b);
        }
        check();
    }

    @Test
    void integersAtTheEdgesOfWords() throws IOException, InterruptedException {
        List<BigInteger> edges = Stream.of(0, 30, 31, 32, 60, 63, 64, 128)
                .map(BigInteger.ONE::shiftLeft)
                .flatMap(power -> Stream.of(power.subtract(BigInteger.ONE), power, power.add(BigInteger.ONE)))
                .flatMap(edge -> Stream.of(edge, edge.negate()))
                .toList();
        edges.forEach(a -> edges.forEach(b -> expectArithmetic(a, b)));
        check();
    }

    @Test
    void floatsPrintShortestAndReadBack() throws IOException, InterruptedException {
        for (double value : floats()) {
            expect("floatPrint", bits(value), 0, printed(value));
            expect("floatRead", printed(value), 0, bits(value));
        }
        check();
    }

    @Test
    void decimalsNearAMidpointReadAsTheNearestFloat() throws IOException, InterruptedException {
        for (double value : floats().subList(0, 1000)) {
            BigDecimal midpoint =
                    new BigDecimal(value).add(new BigDecimal(Math.ulp(value)).divide(BigDecimal.valueOf(2)));
            BigDecimal near =
                    midpoint.add(midpoint.ulp().movePointLeft(3).multiply(BigDecimal.valueOf(random.nextInt(3) - 1)));
            String text = near.unscaledValue() + ".0e" + -near.scale();
            expect("floatRead", text, 0, bits(Double.parseDouble(text)));
        }
        check();
    }

    @Test
    void floatsConvertAndCompareExactly() throws IOException, InterruptedException {
        for (double value : floats()) {
            BigInteger whole = new BigDecimal(value).toBigInteger();
            BigInteger near = whole.add(BigInteger.valueOf(random.nextInt(3) - 1));
            expect("floatTruncated", bits(value), 0, whole);
            expect("floatOrder", bits(value), near, new BigDecimal(value).compareTo(new BigDecimal(near)));
        }
        for (int i = 0; i < 1000; i++) {
            BigInteger top = integer(i % 4 == 0 ? 36 : 4);
            BigInteger bottom = i % 3 == 0
                    ? BigInteger.ONE
                    : integer(i % 5 == 0 ? 40 : 4).abs().add(BigInteger.ONE);
            String quotient =
                    new BigDecimal(top).divide(new BigDecimal(bottom), AMPLE).toString();
            expect("ratio", top, bottom, bits(Double.parseDouble(quotient)));
        }
        check();
    }

    /** Its 32-bit words are mostly the ones that make carries and bad quotient estimates. */
    private BigInteger integer(int maxWords) {
        BigInteger value = BigInteger.ZERO;
        for (int words = random.nextInt(maxWords + 1); words > 0; words--) {
            int[] choices = {0, 1, -1, -1, Integer.MIN_VALUE, random.nextInt(), random.nextInt()};
            value = value.shiftLeft(32).or(BigInteger.valueOf(choices[random.nextInt(choices.length)] & 0xFFFFFFFFL));
        }
        value = value.shiftRight(random.nextBoolean() ? 0 : random.nextInt(32));
        return random.nextBoolean() ? value : value.negate();
    }

    /** Finite ones: any bits, short decimals, and every power of two with the Float below it. */
    private List<Double> floats() {
        List<Double> floats =
                new ArrayList<>(List.of(0.0, Double.MAX_VALUE, Double.parseDouble("1e23"), 0x1p53, 1e6, 1e-4));
        for (int i = 0; i < 1500; i++) {
            floats.add(Double.longBitsToDouble(random.nextLong() & ~(1L << 52 << random.nextInt(11))));
            floats.add(
                    Double.parseDouble((random.nextLong() >> random.nextInt(8, 60)) + "e" + random.nextInt(-25, 15)));
        }
        for (double power = Double.MIN_VALUE; Double.isFinite(power); power *= 2) {
            floats.addAll(List.of(power, Math.nextDown(power)));
        }
        return floats;
    }

    private void expectArithmetic(BigInteger a, BigInteger b) {
        int shift = random.nextInt(-140, 140);
        int radix = random.nextInt(2, 37);
        expect("+", a, b, a.add(b));
        expect("-", a, b, a.subtract(b));
        expect("*", a, b, a.multiply(b));
        expect("gcd:", a, b, a.gcd(b));
        expect("bitAnd:", a, b, a.and(b));
        expect("bitOr:", a, b, a.or(b));
        expect("bitXor:", a, b, a.xor(b));
        expect("bitShift:", a, shift, a.shiftLeft(shift));
        expect("highBit", a.abs(), 0, a.abs().bitLength());
        expect("sqrtFloor", b.abs(), 0, b.abs().sqrt());
        expect("order", a, b, a.compareTo(b));
        expect("radix", a, radix, a.toString(radix).toUpperCase(Locale.ROOT));
        if (b.signum() != 0) {
            BigInteger modulo =
                    b.signum() > 0 ? a.mod(b) : a.negate().mod(b.negate()).negate();
            expect("quo:", a, b, a.divide(b));
            expect("rem:", a, b, a.remainder(b));
            expect("//", a, b, a.subtract(modulo).divide(b));
            expect("\\\\", a, b, modulo);
        }
    }

    private static String bits(double value) {
        return Long.toUnsignedString(Double.doubleToLongBits(value));
    }

    private static String printed(double value) {
        BigDecimal decimal = shortest(value).stripTrailingZeros();
        int exponent = decimal.precision() - decimal.scale() - 1;
        boolean plain = exponent >= -4 && exponent < 6;
        BigDecimal shown = plain ? decimal : decimal.movePointLeft(exponent).stripTrailingZeros();
        return shown.setScale(Math.max(1, shown.scale())).toPlainString() + (plain ? "" : "e" + exponent);
    }

    /** By search: the nearest of the decimals with fewest digits that read as the value. */
    private static BigDecimal shortest(double value) {
        BigDecimal exact = new BigDecimal(value).round(new MathContext(60));
        for (int digits = 1; ; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)) {
                BigDecimal candidate = exact.round(new MathContext(digits, mode));
                if (Double.parseDouble(candidate.toString()) == value) {
                    return candidate;
                }
            }
        }
    }

    private void expect(String selector, Object first, Object second, Object answer) {
        questions.add(selector + " " + first + " " + second);
        answers.add(answer.toString());
    }

    private void check() throws IOException, InterruptedException {
        Path input = Files.write(Files.createTempFile(folder, "questions", ".txt"), questions);
        for (String target : TARGETS) {
            List<String> lines = Commands.finish(
                            Commands.command(folder.resolve(target)).redirectInput(input.toFile()))
                    .success()
                    .lines()
                    .toList();
            assertEquals(answers.size(), lines.size(), target);
            for (int i = 0; i < lines.size(); i++) {
                assertEquals(answers.get(i), lines.get(i), target + ": " + questions.get(i));
            }
        }
    }
}
