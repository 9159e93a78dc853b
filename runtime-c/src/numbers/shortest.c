/* The shortest decimal that reads back as a Float.
 *
 * 1. The Float, and the midpoints to its two neighbours, are divided by a power of ten that leaves 17 to 19 digits.
 * 2. Digits are dropped for as long as a decimal remains between the midpoints.
 * 3. Of those that remain, the one nearest to the Float is taken.
 *
 * That is the outline of Ryu (Adams, 2018), with exact arithmetic on limbs in place of its tables. Everyday exponents
 * need only a limb or two. */
#include "numbers/integer.h"
#include "text/text.h"
#include <math.h>

/* Enough for a 55-bit number times 5^326, or times 2^680. */
enum { CAPACITY = 1024 / STC_LIMB_BITS };

/* Outside these powers of ten, a Float prints with an exponent. */
enum { LEAST_PLAIN_POWER = -4, GREATEST_PLAIN_POWER = 5 };

struct scale {
    stc_limb fives[CAPACITY]; /* 5^|power| */
    size_t size;
    int power, shift; /* to scale is to multiply by 2^shift / 5^power */
};

struct scaled {
    uint64_t floor;
    bool exact;
};

struct decimal {
    uint64_t digits;
    int power; /* of the last digit */
};

static void prepare(struct scale *scale, int two_power, int ten_power) {
    scale->power = ten_power;
    scale->shift = two_power - ten_power;
    scale->fives[0] = 1;
    scale->size = 1;
    for (int left = ten_power < 0 ? -ten_power : ten_power; left > 0;) {
        stc_limb factor = 1;
        for (; left > 0 && factor <= UINTPTR_MAX / 5; left--) {
            factor *= 5;
        }
        scale->fives[scale->size] = stc_limbs_multiply_by_limb(scale->fives, scale->fives, scale->size, factor);
        scale->size += scale->fives[scale->size] != 0;
    }
}

static struct scaled scaled_by(const struct scale *scale, uint64_t value) {
    stc_limb operand[] = {(stc_limb)value, stc_high_limb(value)}, number[CAPACITY];
    if (scale->power <= 0) {
        size_t size = scale->size + STC_LIMBS_IN_64_BITS, dropped = scale->shift < 0 ? (size_t)-scale->shift : 0;
        stc_limbs_multiply(number, scale->fives, scale->size, operand, STC_LIMBS_IN_64_BITS, NULL);
        return (struct scaled){stc_limbs_bits_at(number, size, dropped) << (scale->shift > 0 ? scale->shift : 0),
                               !stc_limbs_any_below(number, size, dropped)};
    }
    stc_limb quotient[CAPACITY], scratch[2 * CAPACITY];
    size_t whole = (size_t)scale->shift / STC_LIMB_BITS, size = whole + 3;
    memset(number, 0, whole * sizeof *number);
    number[whole + 2] = stc_limbs_shift_left(number + whole, operand, 2, (unsigned)scale->shift % STC_LIMB_BITS);
    stc_limbs_divide(quotient, number, number, size, scale->fives, scale->size, scratch);
    return (struct scaled){stc_limbs_bits_at(quotient, size - scale->size + 1, 0),
                           stc_limbs_trim(number, scale->size) == 0};
}

/* The sign is ignored. `value` is finite. */
static struct decimal shortest(double value) {
    if (value == 0) {
        return (struct decimal){0, 0};
    }
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t fraction = bits & ((UINT64_C(1) << 52) - 1);
    int biased = (int)(bits >> 52 & 0x7FF);

    /* In quarters of the last place, since at a power of two the neighbour below is only half as far away. */
    uint64_t quarters = 4 * (biased == 0 ? fraction : fraction | UINT64_C(1) << 52);
    int two_power = (biased == 0 ? 1 : biased) - 1075 - 2;
    struct scale scale;
    prepare(&scale, two_power, (two_power * 315653 >> 20) - 1); /* the factor is log10(2) * 2^20 */
    struct scaled below = scaled_by(&scale, quarters - (fraction == 0 && biased > 1 ? 1 : 2));
    struct scaled middle = scaled_by(&scale, quarters), above = scaled_by(&scale, quarters + 2);

    bool wins_ties = fraction % 2 == 0;
    uint64_t least = below.floor + !(below.exact && wins_ties), greatest = above.floor - (above.exact && !wins_ties);
    uint64_t unit = 1;
    int power = scale.power;
    for (; (least + 9) / 10 <= greatest / 10; unit *= 10, power++) {
        least = (least + 9) / 10;
        greatest /= 10;
    }

    uint64_t digits = middle.floor / unit, twice_rest = 2 * (middle.floor % unit) + !middle.exact;
    digits += twice_rest > unit || (twice_rest == unit && digits % 2 == 1);
    return (struct decimal){digits < least ? least : digits > greatest ? greatest : digits, power};
}

/* Writes at least `count` digits backwards, and answers the first. */
static char *write_digits(char *end, uint64_t value, int count) {
    for (; value != 0 || count > 0; value /= 10, count--) {
        *--end = (char)('0' + value % 10);
    }
    return end;
}

stc_oop stc_float_print_string(stc_oop receiver) {
    double value = stc_float_value(receiver);
    if (!isfinite(value)) {
        return STC_FAILED;
    }
    struct decimal decimal = shortest(value);
    int leading = decimal.power;
    for (uint64_t limit = 10; limit <= decimal.digits; limit *= 10) {
        leading++;
    }

    char buffer[32], *end = buffer + sizeof buffer, *first = end;
    if (leading < LEAST_PLAIN_POWER || leading > GREATEST_PLAIN_POWER) {
        first = write_digits(first, (uint64_t)(leading < 0 ? -leading : leading), 1);
        if (leading < 0) {
            *--first = '-';
        }
        *--first = 'e';
        decimal.power -= leading;
    }
    for (; decimal.power >= 0; decimal.power--) {
        decimal.digits *= 10;
    }
    for (; decimal.power < 0; decimal.power++, decimal.digits /= 10) {
        *--first = (char)('0' + decimal.digits % 10);
    }
    *--first = '.';
    first = write_digits(first, decimal.digits, 1);
    if (signbit(value)) {
        *--first = '-';
    }
    return stc_string_from_latin1(first, (size_t)(end - first));
}
