/* An Integer's digits. A long one is split by a power of the radix near its square root, again and again, so that
 * printing is about as fast as dividing. Digits are written backwards, into a buffer that starts full of zeros. */
#include "numbers/integer.h"
#include "text/text.h"

enum { MAX_RADIX = 36, SPLIT_THRESHOLD = 24 };

struct power {
    stc_limb *limbs;
    size_t size, digits;
};

/* Answers the first digit. Decimal has a loop of its own, in which the division is a multiplication. */
static char *write_limb(char *end, stc_limb value, unsigned radix) {
    for (; radix == 10 && value != 0; value /= 10) {
        *--end = (char)('0' + value % 10);
    }
    for (; value != 0; value /= radix) {
        *--end = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value % radix];
    }
    return end;
}

/* Uses up `a`. powers[0] is the greatest power of the radix in a limb, and each up to `level` is the last one squared.
 */
static void write_limbs(char *end, stc_limb *a, size_t size, unsigned radix, const struct power *powers, size_t level) {
    size = stc_limbs_trim(a, size);
    if (size < SPLIT_THRESHOLD) {
        for (; size > 0; size = stc_limbs_trim(a, size), end -= powers[0].digits) {
            write_limb(end, stc_limbs_divide_by_limb(a, a, size, powers[0].limbs[0]), radix);
        }
        return;
    }
    while (2 * powers[level].size > size + 1) {
        level--;
    }
    const struct power *power = &powers[level];
    struct stc_room quotient, scratch;
    stc_reserve(&quotient, size - power->size + 1);
    stc_reserve(&scratch, stc_limbs_divide_scratch(size, power->size));
    stc_limbs_divide(quotient.limbs, a, a, size, power->limbs, power->size, scratch.limbs);
    write_limbs(end, a, power->size, radix, powers, level);
    write_limbs(end - power->digits, quotient.limbs, quotient.capacity, radix, powers, level);
}

static struct power squared(const struct power *power) {
    size_t size = power->size;
    struct stc_room scratch;
    stc_limb *square = stc_allocate_limbs(2 * size);
    stc_reserve(&scratch, stc_limbs_multiply_scratch(size, size));
    stc_limbs_multiply(square, power->limbs, size, power->limbs, size, scratch.limbs);
    return (struct power){square, stc_limbs_trim(square, 2 * size), 2 * power->digits};
}

static stc_oop string_of(char *first, const char *end, bool negative) {
    if (first == end) {
        *--first = '0';
    } else if (negative) {
        *--first = '-';
    }
    return stc_string_from_latin1(first, (size_t)(end - first));
}

static stc_oop long_string(const struct stc_operand *a, unsigned radix) {
    stc_limb greatest = radix;
    struct power powers[STC_LIMB_BITS] = {{&greatest, 1, 1}};
    for (stc_limb next; !__builtin_mul_overflow(greatest, radix, &next); greatest = next) {
        powers[0].digits++;
    }
    size_t level = 0;
    for (; a->size >= SPLIT_THRESHOLD && 4 * powers[level].size <= a->size + 2; level++) {
        powers[level + 1] = squared(&powers[level]);
    }

    struct stc_room copy, buffer;
    memcpy(stc_reserve(&copy, a->size), a->limbs, a->size * sizeof(stc_limb));
    size_t capacity = (a->size + 1) * (powers[0].digits + 1);
    char *first = (char *)stc_reserve(&buffer, capacity / sizeof(stc_limb) + 1), *end = first + capacity;
    memset(first, '0', capacity);
    write_limbs(end, copy.limbs, a->size, radix, powers, level);
    while (first < end && *first == '0') {
        first++;
    }
    return string_of(first, end, a->negative);
}

stc_oop stc_integer_print_string(stc_oop receiver, stc_oop radix) {
    struct stc_operand a;
    intptr_t base = stc_integer_value(radix);
    if (!stc_operand_of(receiver, &a) || !stc_is_integer(radix) || base < 2 || base > MAX_RADIX) {
        return STC_FAILED;
    }
    if (a.size > 1) {
        return long_string(&a, (unsigned)base);
    }
    char buffer[STC_LIMB_BITS + 1], *end = buffer + sizeof buffer;
    return string_of(write_limb(end, stc_operand_limb(&a, 0), (unsigned)base), end, a.negative);
}
