// The twin of hashing.st.
#include "dice.h"
#include <iostream>
#include <unordered_map>
#include <unordered_set>

int main() {
    Dice dice;
    long checksum = 0;
    for (int round = 0; round < 8; round++) {
        std::unordered_map<int, int> totals, squares;
        for (int i = 0; i < 300000; i++)
            totals[dice.below(50000) * 4099]++;
        for (int key = 1; key <= 100000; key++)
            squares[key] = key % 1000 * (key % 1000);
        for (auto [key, count] : totals) {
            auto square = squares.find(key % 200000);
            checksum = (checksum + count * (square == squares.end() ? 1 : square->second)) % 1000003;
        }
        std::unordered_set<int> live;
        for (int i = 0; i < 300000; i++) {
            int element = dice.below(20000) * 64;
            if (live.contains(element))
                live.erase(element);
            else
                live.insert(element);
        }
        checksum += live.size();
    }
    std::cout << checksum << '\n';
}
