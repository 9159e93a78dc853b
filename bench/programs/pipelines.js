// The twin of pipelines.st.
const Dice = require('./dice');

class Order {
  constructor(region, quantity, price) {
    this.region = region;
    this.quantity = quantity;
    this.price = price;
  }
  total() { return this.quantity * this.price; }
}

const dice = new Dice();
const orders = [];
for (let i = 0; i < 5000; i++) orders.push(new Order(dice.below(4), dice.below(20) + 1, dice.below(1000)));

function query(round) {
  const totals = orders.filter((each) => each.region === round % 4).map((each) => each.total());
  const revenue = totals.reduce((sum, each) => sum + each, 0);
  const bulky = orders.reduce((count, each) => (each.quantity > round % 20 ? count + 1 : count), 0);
  const large = totals.find((each) => each > round + 14000) ?? 0;
  return revenue + bulky + large;
}

let checksum = 0;
for (let round = 1; round <= 3000; round++) checksum = (checksum + query(round)) % 1000003;
console.log(checksum);
