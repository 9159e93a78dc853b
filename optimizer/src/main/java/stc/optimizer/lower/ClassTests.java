package stc.optimizer.lower;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;

/**
 * Lowers a class test to as few branches as tell apart the classes that can occur. So where a value is nil or a Point,
 * the test for a Point is a comparison with nil.
 */
final class ClassTests {
    private static final int MAX_RANGES = 2;

    private final Machine code;
    private final Layout layout;

    ClassTests(Machine code) {
        this.code = code;
        this.layout = code.layout();
    }

    /** The value's class is in one of two sets. At most one is infinite, and has the classes that libraries add. */
    void branch(Instr value, ClassSet members, ClassSet others, Block ifMember, Block otherwise) {
        if (members.isEmpty() || others.isEmpty()) {
            code.jump(members.isEmpty() ? otherwise : ifMember);
        } else if (members.isFinite() && (!others.isFinite() || cost(members, others) <= cost(others, members))) {
            pickOut(value, members, others, ifMember, otherwise);
        } else {
            pickOut(value, others, members, otherwise, ifMember);
        }
    }

    private int cost(ClassSet wanted, ClassSet others) {
        int cost = code.immediatesAmong(wanted).size();
        if (!pointersAmong(wanted).isEmpty()) {
            cost += code.immediatesAmong(others).isEmpty() ? 0 : 1;
            cost += pointersAmong(others).isEmpty() ? 0 : 1;
        }
        return 2 * cost + (wanted.size() > others.size() ? 1 : 0);
    }

    private void pickOut(Instr value, ClassSet wanted, ClassSet others, Block found, Block notFound) {
        ClassSet immediates = code.immediatesAmong(wanted);
        ClassSet pointers = pointersAmong(wanted);
        for (int i = 0; i < immediates.size(); i++) {
            boolean isLast = i == immediates.size() - 1;
            Block next = isLast && pointers.isEmpty() ? notFound : code.newBlock();
            if (isLast
                    && !pointers.isEmpty()
                    && notFound.isCold()
                    && pointers.isWithin(ClassSet.FLOAT.union(ClassSet.LARGE_INTEGER))) {
                next.setCold(true);
            }
            branchOnImmediate(value, KernelClass.numbered(immediates.get(i)), found, next);
            code.in(next);
        }
        if (pointers.isEmpty()) {
            return;
        }
        ClassSet otherImmediates = code.immediatesAmong(others);
        if (pointersAmong(others).isEmpty()) {
            code.branchOnPointer(value, otherImmediates, found, notFound);
            return;
        }
        if (!otherImmediates.isEmpty()) {
            Block pointer = code.newBlock();
            code.branchOnPointer(value, otherImmediates, pointer, notFound);
            code.in(pointer);
        }
        Instr number = code.classNumberOfPointer(value);
        if (code.library == null) {
            branchOnNumber(number, numbersOf(pointers), numbersOf(pointersAmong(others)), found, notFound);
        } else {
            compareInTurn(number, pointers, found, notFound);
        }
    }

    /** A library's class numbers are in no order that it knows. */
    private void compareInTurn(Instr number, ClassSet wanted, Block found, Block notFound) {
        for (int i = 0; i < wanted.size(); i++) {
            Block next = i == wanted.size() - 1 ? notFound : code.newBlock();
            code.branch(Condition.EQUAL, number, code.classNumber(wanted.get(i)), found, next);
            code.in(next);
        }
    }

    private void branchOnImmediate(Instr value, KernelClass kernelClass, Block found, Block next) {
        switch (kernelClass) {
            case SMALL_INTEGER -> code.branchOnTag(value, 0, layout.integerMask(), found, next);
            case CHARACTER -> code.branchOnTag(value, layout.characterTag(), Layout.TAG_MASK, found, next);
            case FLOAT -> code.branchOnTag(value, Layout.FLOAT_TAG, Layout.TAG_MASK, found, next);
            case UNDEFINED_OBJECT -> code.branch(Condition.EQUAL, value, code.nil(), found, next);
            default -> code.branch(Condition.EQUAL, value, code.bool(kernelClass == KernelClass.TRUE), found, next);
        }
    }

    private void branchOnNumber(Instr number, BitSet wanted, BitSet others, Block found, Block notFound) {
        List<int[]> ranges = rangesOf(wanted, others);
        List<int[]> otherRanges = rangesOf(others, wanted);
        int limit = code.image.classNumbers().limit();
        if (otherRanges.size() < ranges.size() && !others.get(limit)) {
            branchOnNumber(number, others, wanted, notFound, found);
        } else if (ranges.size() > MAX_RANGES) {
            if (others.get(limit)) {
                code.require(Condition.LESS, number, code.word(limit), notFound);
            }
            byte[] table = new byte[limit];
            for (int i = wanted.nextSetBit(0); i >= 0; i = wanted.nextSetBit(i + 1)) {
                table[i] = 1;
            }
            Instr entry = code.loadRaw(Access.U8, code.address(code.image.table(table), 0), number);
            code.branch(Condition.EQUAL, entry, code.word(0), notFound, found);
        } else {
            for (int i = 0; i < ranges.size(); i++) {
                Block next = i == ranges.size() - 1 ? notFound : code.newBlock();
                branchOnRange(number, ranges.get(i)[0], ranges.get(i)[1], others, found, next);
                code.in(next);
            }
        }
    }

    private void branchOnRange(Instr number, int first, int last, BitSet others, Block inside, Block outside) {
        if (first == last) {
            code.branch(Condition.EQUAL, number, code.word(first), inside, outside);
        } else if (others.previousSetBit(first) < 0) {
            code.branch(Condition.LESS_EQUAL, number, code.word(last), inside, outside);
        } else if (others.nextSetBit(last) < 0) {
            code.branch(Condition.LESS, number, code.word(first), outside, inside);
        } else {
            code.branch(
                    Condition.BELOW_EQUAL,
                    code.compute(Op.ADD, Kind.WORD, number, -first),
                    code.word(last - first),
                    inside,
                    outside);
        }
    }

    /** The fewest ranges, each as its first and last number, that have all of {@code wanted} and none of the others. */
    private static List<int[]> rangesOf(BitSet wanted, BitSet others) {
        List<int[]> ranges = new ArrayList<>();
        for (int first = wanted.nextSetBit(0); first >= 0; ) {
            int obstacle = others.nextSetBit(first);
            int last = wanted.previousSetBit(obstacle < 0 ? wanted.length() : obstacle);
            ranges.add(new int[] {first, last});
            first = wanted.nextSetBit(last + 1);
        }
        return ranges;
    }

    /** The first number that no class has yet stands for all the later ones. */
    private BitSet numbersOf(ClassSet classes) {
        BitSet numbers = new BitSet();
        if (!classes.isFinite()) {
            numbers.set(1, code.image.classNumbers().limit() + 1);
            numbers.andNot(numbersOf(classes.complement()));
            return numbers;
        }
        for (int i = 0; i < classes.size(); i++) {
            numbers.set(code.image.classNumbers().of(classes.get(i)));
        }
        return numbers;
    }

    private static ClassSet pointersAmong(ClassSet classes) {
        return classes.without(ClassSet.IMMEDIATE);
    }
}
