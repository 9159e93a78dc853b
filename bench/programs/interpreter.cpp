// The twin of interpreter.st.
#include <iostream>
#include <memory>
#include <vector>

using Variables = std::vector<int>;
struct Node {
    virtual ~Node() = default;
    virtual int evaluate(Variables &variables) const = 0;
};
using Tree = std::shared_ptr<Node>;

struct Constant : Node {
    int number;
    explicit Constant(int number) : number(number) {}
    int evaluate(Variables &) const override { return number; }
};
struct Variable : Node {
    int slot;
    explicit Variable(int slot) : slot(slot) {}
    int evaluate(Variables &variables) const override { return variables[slot]; }
};
struct Assignment : Node {
    int slot;
    Tree expression;
    Assignment(int slot, Tree expression) : slot(slot), expression(expression) {}
    int evaluate(Variables &variables) const override { return variables[slot] = expression->evaluate(variables); }
};
struct Binary : Node {
    Tree left, right;
    Binary(Tree left, Tree right) : left(left), right(right) {}
};
struct Sum : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override { return left->evaluate(variables) + right->evaluate(variables); }
};
struct Product : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override { return left->evaluate(variables) * right->evaluate(variables); }
};
struct Remainder : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override { return left->evaluate(variables) % right->evaluate(variables); }
};
struct Less : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override { return left->evaluate(variables) < right->evaluate(variables); }
};
struct Both : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override {
        return left->evaluate(variables) == 0 ? 0 : right->evaluate(variables);
    }
};
struct Loop : Binary {
    using Binary::Binary;
    int evaluate(Variables &variables) const override {
        while (left->evaluate(variables) != 0)
            right->evaluate(variables);
        return 0;
    }
};
struct Sequence : Node {
    std::vector<Tree> statements;
    explicit Sequence(std::vector<Tree> statements) : statements(statements) {}
    int evaluate(Variables &variables) const override {
        for (const Tree &each : statements)
            each->evaluate(variables);
        return 0;
    }
};

template <class Kind, class... Parts> Tree make(Parts... parts) { return std::make_shared<Kind>(parts...); }
Tree increment(int slot) { return make<Assignment>(slot, make<Sum>(make<Variable>(slot), make<Constant>(1))); }

int main() {
    Tree n = make<Variable>(0), divisor = make<Variable>(1);
    int count = 2;
    Tree isPastRoot = make<Less>(n, make<Product>(divisor, divisor));
    std::vector<Tree> body{
        make<Assignment>(1, make<Constant>(2)),
        make<Loop>(make<Both>(make<Less>(isPastRoot, make<Constant>(1)), make<Remainder>(n, divisor)), increment(1)),
        make<Both>(isPastRoot, increment(count)), increment(0)};
    Tree program = make<Loop>(make<Less>(n, make<Constant>(300000)), make<Sequence>(body));
    Variables variables{2, 0, 0};
    program->evaluate(variables);
    std::cout << variables[count] << '\n';
}
