// The programs' random numbers; see dice.st.
module.exports = class Dice {
  seed = 20240229;
  below(limit) {
    this.seed = (this.seed % 63886) * 16807 - ((this.seed / 63886) | 0) * 9787;
    if (this.seed < 0) this.seed += 1073741789;
    return this.seed % limit;
  }
};
