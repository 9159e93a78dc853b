// The twin of combinators.st. Positions start at 0, and failure is -1.
#include "dice.h"
#include <functional>
#include <iostream>
#include <string>

using Parser = std::function<int(int)>;
std::string text;

Parser satisfying(std::function<bool(char)> test) {
    return [=](int at) { return at < std::ssize(text) && test(text[at]) ? at + 1 : -1; };
}
Parser literal(char character) {
    return satisfying([=](char each) { return each == character; });
}
Parser sequence(Parser a, Parser b) {
    return [=](int at) {
        int next = a(at);
        return next < 0 ? -1 : b(next);
    };
}
Parser either(Parser a, Parser b) {
    return [=](int at) {
        int next = a(at);
        return next < 0 ? b(at) : next;
    };
}
Parser many(Parser parser) {
    return [=](int at) {
        for (int next; (next = parser(at)) >= 0;)
            at = next;
        return at;
    };
}
Parser list(Parser item, Parser separator) { return sequence(item, many(sequence(separator, item))); }

void write(int depth, Dice &dice) {
    if (depth == 0) {
        text += std::to_string(dice.below(10000));
        return;
    }
    text += '(';
    write(depth - 1, dice);
    text += "+-*/"[dice.below(4)];
    write(depth - 1, dice);
    text += ')';
}

int main() {
    Dice dice;
    write(12, dice);
    int numbers = 0, total = 0;
    Parser expression;
    Parser digit = satisfying([](char each) { return each >= '0' && each <= '9'; });
    Parser number = sequence(sequence(digit, many(digit)), [&](int at) { return numbers++, at; });
    Parser group = sequence(literal('('), sequence([&](int at) { return expression(at); }, literal(')')));
    Parser term = list(either(number, group), either(literal('*'), literal('/')));
    expression = list(term, either(literal('+'), literal('-')));
    for (int round = 0; round < 200; round++)
        total += expression(0);
    std::cout << total + numbers << '\n';
}
