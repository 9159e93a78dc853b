// The twin of bigints.st. C++ has no large integers of its own, so this uses GMP.
#include <algorithm>
#include <gmpxx.h>
#include <iostream>

mpz_class arccot(long x, const mpz_class &unit) {
    mpz_class term = unit / x, sum = term;
    for (long n = 3; term != 0; n += 2) {
        term /= x * x;
        if (n % 4 == 1)
            sum += term / n;
        else
            sum -= term / n;
    }
    return sum;
}

int main() {
    mpz_class unit;
    mpz_ui_pow_ui(unit.get_mpz_t(), 10, 15000);
    mpz_class pi = 16 * arccot(5, unit) - 4 * arccot(239, unit);

    mpz_class modulus = (1_mpz << 1279) - 1, power = 3;
    for (int i = 0; i < 60000; i++)
        power = (power * power + 1) % modulus;

    mpz_class a = 0, b = 1;
    for (int i = 0; i < 60000; i++) {
        a += b;
        swap(a, b);
    }

    std::cout << (pi + power) % 1000003 + std::ranges::count(a.get_str(), '7') << '\n';
}
