package stc.conformance.generator;

/** What a piece of a program is, or what it is meant to answer. */
enum Sort {
    INTEGER("0"),
    /** An Integer that no loop can make grow, so that it is safe to multiply by. */
    BOUNDED("1"),
    NUMBER("0"),
    FLOAT("0.5"),
    TEST("true"),
    /** Four numbers in a collection. */
    ARRAY("(Array new: 4 withAll: 0)"),
    BOX("(Box¶ with: 0)"),
    /** A block of one Integer. */
    BLOCK("[:unused | 0]"),
    /** Anything that prints the same at each level. */
    ANY("nil"),
    /** A counter that only loops use, and only downwards. */
    FUEL("0"),
    STATEMENT("nil"),
    STATEMENTS("nil"),
    METHOD(""),
    PROGRAM("");

    /** The text that shrinking tries in place of any piece of this sort. */
    final String simplest;

    Sort(String simplest) {
        this.simplest = simplest;
    }
}
