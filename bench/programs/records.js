// The twin of records.st.
const Dice = require('./dice');

const dice = new Dice();
const names = ['bolt', 'washer', 'bracket', 'hinge', 'spring washer', 'nut'];
let checksum = 0;
for (let round = 0; round < 100; round++) {
  const lines = [];
  for (let id = 1; id <= 5000; id++) lines.push(`${id},${names[dice.below(6)]},${dice.below(100000)}`);
  const table = lines.join('\n');
  for (const line of table.split('\n')) {
    const [id, name, price] = line.split(',');
    checksum = (checksum + Number(id) + (name.endsWith('washer') ? Number(price) : name.length)) % 1000003;
  }
}
console.log(checksum);
