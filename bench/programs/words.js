// The twin of words.st.
const Dice = require('./dice');

const dice = new Dice();
const vocabulary = Array.from(
    {length: 20000}, () => Array.from({length: dice.below(8) + 2}, () => 'etaoinshrdluETAO'[dice.below(16)]).join(''));
const text = Array.from({length: 100000}, () => vocabulary[dice.below(dice.below(20000) + 1)]).join(' ');
let checksum = 0;
for (let round = 0; round < 30; round++) {
  const counts = new Map();
  for (const each of text.split(' ')) {
    const word = each.toLowerCase();
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  for (const [word, count] of counts) checksum = (checksum + word.length * count * count) % 1000003;
}
console.log(checksum);
