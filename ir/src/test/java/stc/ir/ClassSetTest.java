package stc.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ClassSetTest {
    /** No set lists the last id, which stands for all those beyond. */
    private static final int IDS = 257;

    @Test
    void agreesWithPlainBitSets() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            ClassSet a = randomSet(random);
            ClassSet b = random.nextInt(4) == 0 ? a.union(randomSet(random)) : randomSet(random);
            BitSet both = membersOf(a);
            both.and(membersOf(b));
            BitSet either = membersOf(a);
            either.or(membersOf(b));
            BitSet onlyFirst = membersOf(a);
            onlyFirst.andNot(membersOf(b));
            assertEquals(!both.isEmpty(), a.intersects(b));
            assertEquals(onlyFirst.isEmpty(), a.isWithin(b));
            assertEquals(both, membersOf(a.intersection(b)));
            assertEquals(either, membersOf(a.union(b)));
            assertEquals(onlyFirst, membersOf(a.without(b)));
            assertEquals(membersOf(a).equals(membersOf(b)), a.equals(b));
        }
    }

    private static ClassSet randomSet(Random random) {
        ClassSet listed = ClassSet.of(
                random.ints(random.nextInt(4), 0, 8).map(id -> id * 33).toArray());
        return random.nextBoolean() ? listed : listed.complement();
    }

    private static BitSet membersOf(ClassSet set) {
        BitSet members = new BitSet();
        for (int id = 0; id < IDS; id++) {
            members.set(id, set.contains(id));
        }
        return members;
    }
}
