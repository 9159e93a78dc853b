// The twin of exceptions.st. Overdrawn is not an Error, which would also record a stack trace.
const Dice = require('./dice');

class Overdrawn {
  constructor(shortfall) { this.shortfall = shortfall; }
}
class Account {
  balance = 1000;
  visits = 0;
  deposit(amount) { this.balance += amount; }
  withdraw(amount) {
    if (amount > this.balance) throw new Overdrawn(amount - this.balance);
    this.balance -= amount;
  }
  transfer(amount, other) {
    try {
      this.withdraw(amount);
      other.deposit(amount);
    } finally {
      this.visits++;
    }
  }
}

const dice = new Dice();
const accounts = Array.from({length: 100}, () => new Account());
let checksum = 0;
for (let i = 0; i < 3000000; i++) {
  const from = accounts[dice.below(100)], to = accounts[dice.below(100)];
  try {
    from.transfer(dice.below(100), to);
  } catch (error) {
    if (!(error instanceof Overdrawn)) throw error;
    checksum = (checksum + error.shortfall) % 1000003;
  }
}
console.log(checksum + accounts[0].visits);
