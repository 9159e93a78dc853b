// The twin of exceptions.st.
#include "dice.h"
#include <iostream>
#include <vector>

struct Overdrawn {
    int shortfall;
};
struct Visit {
    int &count;
    ~Visit() { count++; }
};
struct Account {
    int balance = 1000, visits = 0;
    void deposit(int amount) { balance += amount; }
    void withdraw(int amount) {
        if (amount > balance)
            throw Overdrawn{amount - balance};
        balance -= amount;
    }
    void transfer(int amount, Account &other) {
        Visit visit{visits};
        withdraw(amount);
        other.deposit(amount);
    }
};

int main() {
    Dice dice;
    std::vector<Account> accounts(100);
    int checksum = 0;
    for (int i = 0; i < 3000000; i++) {
        Account &from = accounts[dice.below(100)], &to = accounts[dice.below(100)];
        try {
            from.transfer(dice.below(100), to);
        } catch (const Overdrawn &error) {
            checksum = (checksum + error.shortfall) % 1000003;
        }
    }
    std::cout << checksum + accounts[0].visits << '\n';
}
