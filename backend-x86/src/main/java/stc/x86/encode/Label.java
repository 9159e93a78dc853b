package stc.x86.encode;

/** A place in the code. Its offset is known once the assembler has finished. */
public final class Label {
    /** How many bytes of fixed-size instructions, and how many gaps, come before it. */
    int bytesBefore = -1;

    int gapsBefore;
}
