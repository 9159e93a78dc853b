// The twin of combinators.st. Positions start at 0, and failure is -1.
const Dice = require('./dice');

function write(depth, dice) {
  if (depth === 0) return String(dice.below(10000));
  return '(' + write(depth - 1, dice) + '+-*/'[dice.below(4)] + write(depth - 1, dice) + ')';
}
const text = write(12, new Dice());
let numbers = 0;

const satisfying = (test) => (at) => (at < text.length && test(text[at]) ? at + 1 : -1);
const literal = (character) => satisfying((each) => each === character);
const sequence = (a, b) => (at) => {
  const next = a(at);
  return next < 0 ? -1 : b(next);
};
const either = (a, b) => (at) => {
  const next = a(at);
  return next < 0 ? b(at) : next;
};
const many = (parser) => (at) => {
  for (let next; (next = parser(at)) >= 0;) at = next;
  return at;
};
const list = (item, separator) => sequence(item, many(sequence(separator, item)));

const digit = satisfying((each) => each >= '0' && each <= '9');
const number = sequence(sequence(digit, many(digit)), (at) => {
  numbers++;
  return at;
});
const group = sequence(literal('('), sequence((at) => expression(at), literal(')')));
const term = list(either(number, group), either(literal('*'), literal('/')));
const expression = list(term, either(literal('+'), literal('-')));

let total = 0;
for (let round = 0; round < 200; round++) total += expression(0);
console.log(total + numbers);
