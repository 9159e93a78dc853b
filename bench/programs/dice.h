// The programs' random numbers; see dice.st.
#pragma once

class Dice {
    int seed = 20240229;

  public:
    int below(int limit) {
        seed = seed % 63886 * 16807 - seed / 63886 * 9787;
        if (seed < 0)
            seed += 1073741789;
        return seed % limit;
    }
};
