// The twin of matrices.st.
const Dice = require('./dice');

function dot(row, column) {
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i] * column[i];
  return sum;
}
class SquareMatrix {
  constructor(rows) { this.rows = rows; }
  columns() { return this.rows.map((_, index) => this.rows.map((row) => row[index])); }
  times(other) {
    const columns = other.columns();
    return new SquareMatrix(this.rows.map((row) => columns.map((column) => dot(row, column))));
  }
  trace() { return this.rows.reduce((sum, row, index) => sum + row[index], 0); }
}

const dice = new Dice();
const step = new SquareMatrix(Array.from({length: 120}, () => {
  const weights = Array.from({length: 120}, () => dice.below(1000));
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((each) => each / sum);
}));
let power = step, total = 0;
for (let round = 0; round < 75; round++) {
  power = power.times(step);
  total += power.trace();
}
console.log(Math.trunc(total * 1e6));
