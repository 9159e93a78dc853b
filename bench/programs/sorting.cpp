// The twin of sorting.st.
#include "dice.h"
#include <algorithm>
#include <iostream>
#include <vector>

struct Runner {
    int age, seconds;
};

int main() {
    Dice dice;
    int checksum = 0;
    for (int round = 0; round < 20; round++) {
        std::vector<int> numbers(50000);
        for (int &each : numbers)
            each = dice.below(1000000);
        std::ranges::stable_sort(numbers);
        for (int each : numbers)
            checksum = (checksum * 31 + each) % 1000003;
        std::vector<Runner> runners(30000);
        for (Runner &each : runners)
            each = {dice.below(60), dice.below(10000)};
        std::ranges::stable_sort(
            runners, [](auto &a, auto &b) { return a.age == b.age ? a.seconds > b.seconds : a.age < b.age; });
        for (Runner &each : runners)
            checksum = (checksum * 31 + each.seconds) % 1000003;
    }
    std::cout << checksum << '\n';
}
