// The twin of hashing.st.
const Dice = require('./dice');

const dice = new Dice();
let checksum = 0;
for (let round = 0; round < 8; round++) {
  const totals = new Map();
  for (let i = 0; i < 300000; i++) {
    const key = dice.below(50000) * 4099;
    totals.set(key, (totals.get(key) ?? 0) + 1);
  }
  const squares = new Map();
  for (let key = 1; key <= 100000; key++) squares.set(key, (key % 1000) * (key % 1000));
  for (const [key, count] of totals) checksum = (checksum + count * (squares.get(key % 200000) ?? 1)) % 1000003;
  const live = new Set();
  for (let i = 0; i < 300000; i++) {
    const element = dice.below(20000) * 64;
    if (live.has(element))
      live.delete(element);
    else
      live.add(element);
  }
  checksum += live.size;
}
console.log(checksum);
