package stc.ir;

/** The part of an instruction that is neither an operand nor its number. Equal attributes mean the same. */
public interface Attribute {
    /** How the text form shows it. */
    String text();

    /** A linker symbol. */
    record Name(String text) implements Attribute {}
}
