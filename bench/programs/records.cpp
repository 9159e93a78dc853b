// The twin of records.st.
#include "dice.h"
#include <iostream>
#include <sstream>
#include <string>

int main() {
    Dice dice;
    const std::string names[] = {"bolt", "washer", "bracket", "hinge", "spring washer", "nut"};
    long checksum = 0;
    for (int round = 0; round < 100; round++) {
        std::stringstream table;
        for (int id = 1; id <= 5000; id++)
            table << id << ',' << names[dice.below(6)] << ',' << dice.below(100000) << '\n';
        for (std::string id, name, price;
             getline(table, id, ',') && getline(table, name, ',') && getline(table, price);) {
            checksum = (checksum + stoi(id) + (name.ends_with("washer") ? stoi(price) : name.size())) % 1000003;
        }
    }
    std::cout << checksum << '\n';
}
