package stc.conformance.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes small random changes to samples. The same seed gives the same mutants. */
final class Mutator {
    /** How many times the quick number of cases to try, which {@code bin/fuzz} sets along with the seed. */
    static final int EFFORT = Integer.getInteger("effort", 1);

    static final long SEED = Long.getLong("seed", 1);

    private static final Pattern TOKEN = Pattern.compile("[A-Za-z]\\w*(:(?!=))?|\\d+|\\s+|.", Pattern.DOTALL);
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "-1",
            "13",
            "37",
            "60",
            "256",
            "65536",
            "1073741824",
            "2147483648",
            "4294967296",
            "1e400",
            "1e999999999",
            "1s999999999",
            "999999999999999999",
            "18446744073709551616",
            "9".repeat(400));

    private final Random random = new Random(SEED);
    private final List<List<String>> samples;

    /** Each sample also lends its tokens to the mutants of the others. */
    Mutator(List<byte[]> samples) {
        this.samples = samples.stream().map(Mutator::tokensOf).toList();
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Changes a text by its tokens, so that many mutants get past a scanner. */
    byte[] mutate(byte[] text) {
        List<String> tokens = new ArrayList<>(tokensOf(text));
        do {
            if (tokens.isEmpty()) {
                tokens.add(" ");
            }
            change(tokens, random.nextInt(tokens.size()));
        } while (random.nextInt(5) < 2);
        return String.join("", tokens).getBytes(ISO_8859_1);
    }

    /** Cuts a file short, flips a bit or wipes a stretch of it, somewhere from an offset on. */
    byte[] damage(byte[] file, int from) {
        // Half of all damage is near the start, where the headers are.
        int place =
                from + random.nextInt(random.nextBoolean() ? Math.min(512, file.length - from) : file.length - from);
        byte[] damaged = file.clone();
        switch (random.nextInt(4)) {
            case 0 -> damaged = Arrays.copyOf(file, place);
            case 1 ->
                Arrays.fill(damaged, place, Math.min(file.length, place + 1 + random.nextInt(64)), (byte)
                        -random.nextInt(2));
            default -> damaged[place] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        }
        return damaged;
    }

    private void change(List<String> tokens, int place) {
        List<String> run = runIn(tokens, place);
        List<String> donor = oneOf(samples);
        switch (random.nextInt(14)) {
            case 0 -> run.clear();
            case 1 -> tokens.subList(place, tokens.size()).clear();
            case 2 -> tokens.add(place, String.join("", run).repeat(oneOf(List.of(1, 1, 2, 20, 300))));
            case 3 -> tokens.addAll(place, runIn(donor, random.nextInt(donor.size())));
            case 4 -> Collections.swap(tokens, place, random.nextInt(tokens.size()));
            case 5 -> tokens.add(place, Character.toString(random.nextInt(random.nextBoolean() ? 128 : 256)));
            case 6 -> replaceNext(tokens, place, "\\d+", NUMBERS);
            case 7 -> replaceNext(tokens, place, "[^\\w\\s]", donor);
            case 8, 9 -> replaceNext(tokens, place, "[A-Z]\\w*", random.nextBoolean() ? donor : tokens);
            case 10, 11 -> replaceNext(tokens, place, "[a-z]\\w*", random.nextBoolean() ? donor : tokens);
            case 12 -> replaceNext(tokens, place, "\\w+:", donor);
            default -> tokens.add(Math.min(tokens.size(), place + nextLineBreak(tokens, place)), lineOf(donor));
        }
    }

    /** Replaces the next token of a kind with another of that kind. */
    private void replaceNext(List<String> tokens, int place, String regex, List<String> donor) {
        Pattern kind = Pattern.compile(regex);
        List<String> others = donor.equals(NUMBERS)
                ? donor
                : donor.stream().filter(kind.asMatchPredicate()).toList();
        for (int i = place; i < tokens.size() && !others.isEmpty(); i++) {
            if (kind.matcher(tokens.get(i)).matches()) {
                tokens.set(i, oneOf(others));
                return;
            }
        }
    }

    private List<String> runIn(List<String> tokens, int start) {
        return tokens.subList(
                start, Math.min(tokens.size(), start + 1 + random.nextInt(random.nextBoolean() ? 2 : 12)));
    }

    private String lineOf(List<String> tokens) {
        return "\n" + oneOf(String.join("", tokens).lines().toList());
    }

    private static int nextLineBreak(List<String> tokens, int place) {
        return (int) tokens.stream()
                .skip(place)
                .takeWhile(token -> !token.contains("\n"))
                .count();
    }

    private static List<String> tokensOf(byte[] text) {
        return TOKEN.matcher(new String(text, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
