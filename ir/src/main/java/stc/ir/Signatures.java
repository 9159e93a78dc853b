package stc.ir;

/**
 * The operands, result and attribute that each operation takes. Values and raw words may stand for each other, so only
 * words, doubles and no result are told apart.
 */
final class Signatures {
    private static final int ANY = Integer.MAX_VALUE;

    private Signatures() {}

    static boolean operandsFit(Instr instr) {
        return switch (instr.op()) {
            case PARAM, CONST, CONST_DOUBLE, SYMBOL_ADDRESS, STACK_SLOT, POLL, JUMP, UNREACHABLE -> words(instr, 0, 0);
            case ADD, SUB, MUL, MUL_HIGH, DIV, REM, AND, OR, XOR, SHL, SHR, SAR, ROTATE_LEFT -> words(instr, 2, 2);
            case ADD_CHECKED, SUB_CHECKED, MUL_CHECKED, FLOOR_DIVIDE, FLOOR_MODULO -> words(instr, 2, 2);
            case FADD, FSUB, FMUL, FDIV -> instr.argCount() == 2 && all(instr, 0, 2, true);
            case FSQRT, FNEG, FABS, DOUBLE_TO_WORD, DOUBLE_TO_BITS, BOX ->
                instr.argCount() == 1 && all(instr, 0, 1, true);
            case MATH -> all(instr, 0, ANY, true);
            case WORD_TO_DOUBLE, BITS_TO_DOUBLE, SET_JUMP -> words(instr, 1, 1);
            case TAG, UNTAG, CHARACTER, CODE_POINT, UNBOX, CLASS_OF, IS_CLASS, LENGTH -> words(instr, 1, 1);
            case LOAD, ADDRESS -> words(instr, 1, 2);
            case STORE -> count(instr, 2, 3) && all(instr, 0, 1, accessesDouble(instr)) && all(instr, 1, ANY, false);
            case THREAD_LOAD -> words(instr, 0, 1);
            case THREAD_STORE -> words(instr, 1, 2);
            case BRANCH -> count(instr, 2, 2) && all(instr, 0, 2, comparesDoubles(instr));
            case SELECT -> count(instr, 4, 4) && all(instr, 0, 2, comparesDoubles(instr)) && all(instr, 2, 4, false);
            case PHI -> all(instr, 0, ANY, instr.kind() == Kind.DOUBLE);
            case RETURN -> count(instr, 0, 1) || words(instr, 2, 2);
            case CALL_INDIRECT, TAIL_CALL, SEND, CALL_BLOCK -> count(instr, 1, ANY) && all(instr, 0, 1, false);
            default -> count(instr, 0, ANY);
        };
    }

    static boolean resultFits(Instr instr) {
        Kind kind = instr.kind();
        boolean word = kind == Kind.OOP || kind == Kind.WORD;
        return switch (instr.op()) {
            case CONST, SYMBOL_ADDRESS, STACK_SLOT, ADDRESS, THREAD_LOAD, SELECT -> word;
            case ADD, SUB, MUL, MUL_HIGH, DIV, REM, AND, OR, XOR, SHL, SHR, SAR, ROTATE_LEFT -> word;
            case ADD_CHECKED, SUB_CHECKED, MUL_CHECKED, DOUBLE_TO_WORD, DOUBLE_TO_BITS, BOX, TAG, UNTAG -> word;
            case CONST_DOUBLE, FADD, FSUB, FMUL, FDIV, FSQRT, FNEG, FABS -> kind == Kind.DOUBLE;
            case WORD_TO_DOUBLE, BITS_TO_DOUBLE, UNBOX, MATH -> kind == Kind.DOUBLE;
            case LOAD -> accessesDouble(instr) ? kind == Kind.DOUBLE : word;
            case STORE, THREAD_STORE, POLL, JUMP, BRANCH, RETURN, TAIL_CALL, UNREACHABLE -> kind == Kind.VOID;
            case PARAM, PHI -> kind != Kind.VOID;
            default -> true;
        };
    }

    static boolean attributeFits(Instr instr) {
        Attribute attribute = instr.attribute();
        return switch (instr.op()) {
            case LOAD, STORE -> attribute instanceof Access;
            case BRANCH, SELECT -> attribute instanceof Condition;
            case CALL -> attribute instanceof Callee;
            case CALL_FOREIGN -> attribute instanceof Prototype;
            case SYMBOL_ADDRESS, MATH -> attribute instanceof Attribute.Name;
            case IS_CLASS -> attribute instanceof ClassSet;
            default -> true;
        };
    }

    private static boolean words(Instr instr, int least, int most) {
        return count(instr, least, most) && all(instr, 0, ANY, false);
    }

    /** Whether there are that many operands, each with a value. */
    private static boolean count(Instr instr, int least, int most) {
        for (int i = 0; i < instr.argCount(); i++) {
            if (instr.arg(i).kind() == Kind.VOID) {
                return false;
            }
        }
        return instr.argCount() >= least && instr.argCount() <= most;
    }

    /** Whether the operands from {@code start} up to {@code end} are all doubles, or else all words. */
    private static boolean all(Instr instr, int start, int end, boolean doubles) {
        for (int i = start; i < Math.min(end, instr.argCount()); i++) {
            Kind kind = instr.arg(i).kind();
            if (kind == Kind.VOID || (kind == Kind.DOUBLE) != doubles) {
                return false;
            }
        }
        return true;
    }

    private static boolean accessesDouble(Instr instr) {
        return instr.attribute() instanceof Access access && access.width() == Access.Width.DOUBLE;
    }

    private static boolean comparesDoubles(Instr instr) {
        return instr.attribute() instanceof Condition condition && condition.comparesDoubles();
    }
}
