// The twin of sorting.st.
const Dice = require('./dice');

class Runner {
  constructor(age, seconds) {
    this.age = age;
    this.seconds = seconds;
  }
}

const dice = new Dice();
let checksum = 0;
for (let round = 0; round < 20; round++) {
  const numbers = Array.from({length: 50000}, () => dice.below(1000000));
  numbers.sort((a, b) => a - b);
  for (const each of numbers) checksum = (checksum * 31 + each) % 1000003;
  const runners = Array.from({length: 30000}, () => new Runner(dice.below(60), dice.below(10000)));
  runners.sort((a, b) => a.age - b.age || b.seconds - a.seconds);
  for (const each of runners) checksum = (checksum * 31 + each.seconds) % 1000003;
}
console.log(checksum);
