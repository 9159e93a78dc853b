/* Greatest common divisors: Lehmer's method (Knuth's algorithm L) down to one limb, and then the binary method. */
#include "numbers/integer.h"

static stc_limb gcd_of_limbs(stc_limb a, stc_limb b) {
    stc_limb low = a < b ? a : b, high = a < b ? b : a;
    if (low == 0 || (high %= low) == 0) { /* one division evens out operands of unlike size */
        return low == 0 ? high : low;
    }
    int twos = __builtin_ctzl(low | high);
    low >>= __builtin_ctzl(low);
    while (high != 0) {
        high >>= __builtin_ctzl(high);
        stc_limb least = low < high ? low : high;
        high = low < high ? high - low : low - high;
        low = least;
    }
    return low << twos;
}

/* Two numbers in rooms of the same capacity, the greater first. Above its size, the lesser is zero. */
struct pair {
    stc_limb *greater, *lesser;
    size_t size;
};

/* The steps of Euclid's algorithm that take (u, v) to (a u + b v, c u + d v). */
struct steps {
    intptr_t a, b, c, d;
};

/* As many steps as the leading bits alone decide. */
static struct steps leading_steps(const struct pair *pair) {
    size_t position = stc_limbs_bit_length(pair->greater, pair->size) - (STC_LIMB_BITS - 2);
    intptr_t u = (intptr_t)stc_limbs_bits_at(pair->greater, pair->size, position);
    intptr_t v = (intptr_t)stc_limbs_bits_at(pair->lesser, pair->size, position);
    struct steps s = {1, 0, 0, 1};
    while (v + s.c > 0 && v + s.d > 0) {
        intptr_t quotient = (u + s.a) / (v + s.c);
        if (quotient != (u + s.b) / (v + s.d)) {
            break;
        }
        intptr_t rest = u - quotient * v;
        s = (struct steps){s.c, s.d, s.a - quotient * s.c, s.b - quotient * s.d};
        u = v;
        v = rest;
    }
    return s;
}

static void take_steps(const struct pair *pair, struct steps s) {
    stc_signed_wide first = 0, second = 0;
    for (size_t i = 0; i < pair->size; i++) {
        stc_signed_wide u = pair->greater[i], v = pair->lesser[i];
        first = (first >> STC_LIMB_BITS) + s.a * u + s.b * v;
        second = (second >> STC_LIMB_BITS) + s.c * u + s.d * v;
        pair->greater[i] = (stc_limb)first;
        pair->lesser[i] = (stc_limb)second;
    }
}

static void divide_once(struct pair *pair, size_t lesser_size) {
    struct stc_room quotient, scratch;
    stc_reserve(&quotient, pair->size - lesser_size + 1);
    stc_reserve(&scratch, stc_limbs_divide_scratch(pair->size, lesser_size));
    stc_limbs_divide(quotient.limbs, pair->greater, pair->greater, pair->size, pair->lesser, lesser_size,
                     scratch.limbs);
    *pair = (struct pair){pair->lesser, pair->greater, lesser_size};
}

static stc_limb *copy(struct stc_room *room, const struct stc_operand *operand, size_t capacity) {
    stc_limb *limbs = memset(stc_reserve(room, capacity), 0, capacity * sizeof(stc_limb));
    return memcpy(limbs, operand->limbs, operand->size * sizeof(stc_limb));
}

stc_oop stc_integer_gcd(stc_oop receiver, stc_oop argument) {
    struct stc_operand a, b;
    if (!stc_operand_of(receiver, &a) || !stc_operand_of(argument, &b)) {
        return STC_FAILED;
    }
    size_t size = a.size > b.size ? a.size : b.size;
    if (size <= 1) {
        return stc_integer_from_wide(gcd_of_limbs(stc_operand_limb(&a, 0), stc_operand_limb(&b, 0)), false);
    }
    struct stc_room rooms[2];
    stc_limb *u = copy(&rooms[0], &a, size), *v = copy(&rooms[1], &b, size);
    struct pair pair = stc_limbs_compare(u, size, v, size) < 0 ? (struct pair){v, u, size} : (struct pair){u, v, size};
    while ((pair.size = stc_limbs_trim(pair.greater, pair.size)) > 1) {
        size_t lesser_size = stc_limbs_trim(pair.lesser, pair.size);
        if (lesser_size == 0) {
            struct stc_room *room = &rooms[pair.greater == v];
            room->capacity = pair.size;
            return stc_integer_from_room(room, false);
        }
        struct steps steps = leading_steps(&pair);
        if (steps.b == 0) {
            divide_once(&pair, lesser_size);
        } else {
            take_steps(&pair, steps);
        }
    }
    return stc_integer_from_wide(gcd_of_limbs(pair.greater[0], pair.lesser[0]), false);
}
