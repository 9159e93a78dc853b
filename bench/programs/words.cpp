// The twin of words.st.
#include "dice.h"
#include <cctype>
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

int main() {
    Dice dice;
    std::vector<std::string> vocabulary(20000);
    for (std::string &word : vocabulary) {
        for (int length = dice.below(8) + 2; length > 0; length--)
            word += "etaoinshrdluETAO"[dice.below(16)];
    }
    std::string text;
    for (int i = 0; i < 100000; i++)
        text += vocabulary[dice.below(dice.below(20000) + 1)] + ' ';
    long checksum = 0;
    for (int round = 0; round < 30; round++) {
        std::unordered_map<std::string, int> counts;
        std::istringstream words(text);
        for (std::string word; getline(words, word, ' ');) {
            for (char &each : word)
                each = std::tolower(each);
            counts[word]++;
        }
        for (auto &[word, count] : counts)
            checksum = (checksum + word.size() * count * count) % 1000003;
    }
    std::cout << checksum << '\n';
}
