// The twin of interpreter.st.
class Constant {
  constructor(number) { this.number = number; }
  evaluate() { return this.number; }
}
class Variable {
  constructor(slot) { this.slot = slot; }
  evaluate(variables) { return variables[this.slot]; }
}
class Assignment {
  constructor(slot, expression) {
    this.slot = slot;
    this.expression = expression;
  }
  evaluate(variables) { return (variables[this.slot] = this.expression.evaluate(variables)); }
}
class Binary {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }
}
class Sum extends Binary {
  evaluate(variables) { return this.left.evaluate(variables) + this.right.evaluate(variables); }
}
class Product extends Binary {
  evaluate(variables) { return this.left.evaluate(variables) * this.right.evaluate(variables); }
}
class Remainder extends Binary {
  evaluate(variables) { return this.left.evaluate(variables) % this.right.evaluate(variables); }
}
class Less extends Binary {
  evaluate(variables) { return this.left.evaluate(variables) < this.right.evaluate(variables) ? 1 : 0; }
}
class Both extends Binary {
  evaluate(variables) { return this.left.evaluate(variables) === 0 ? 0 : this.right.evaluate(variables); }
}
class Loop extends Binary {
  evaluate(variables) {
    while (this.left.evaluate(variables) !== 0) this.right.evaluate(variables);
    return 0;
  }
}
class Sequence {
  constructor(statements) { this.statements = statements; }
  evaluate(variables) {
    for (const each of this.statements) each.evaluate(variables);
    return 0;
  }
}

const increment = (slot) => new Assignment(slot, new Sum(new Variable(slot), new Constant(1)));
const n = new Variable(0), divisor = new Variable(1), count = 2;
const isPastRoot = new Less(n, new Product(divisor, divisor));
const program =
    new Loop(new Less(n, new Constant(300000)), new Sequence([
               new Assignment(1, new Constant(2)),
               new Loop(new Both(new Less(isPastRoot, new Constant(1)), new Remainder(n, divisor)), increment(1)),
               new Both(isPastRoot, increment(count)), increment(0)
             ]));
const variables = [2, 0, 0];
program.evaluate(variables);
console.log(variables[count]);
