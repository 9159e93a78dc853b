// The twin of pipelines.st.
#include "dice.h"
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

struct Order {
    int region, quantity, price;
    int total() const { return quantity * price; }
};

int main() {
    Dice dice;
    std::vector<Order> orders;
    for (int i = 0; i < 5000; i++)
        orders.push_back({dice.below(4), dice.below(20) + 1, dice.below(1000)});
    long checksum = 0;
    for (int round = 1; round <= 3000; round++) {
        std::vector<Order> local;
        std::ranges::copy_if(orders, back_inserter(local), [&](auto &each) { return each.region == round % 4; });
        std::vector<int> totals(local.size());
        std::ranges::transform(local, totals.begin(), [](auto &each) { return each.total(); });
        int revenue = std::accumulate(totals.begin(), totals.end(), 0);
        long bulky = std::ranges::count_if(orders, [&](auto &each) { return each.quantity > round % 20; });
        auto large = std::ranges::find_if(totals, [&](int each) { return each > round + 14000; });
        checksum = (checksum + revenue + bulky + (large == totals.end() ? 0 : *large)) % 1000003;
    }
    std::cout << checksum << '\n';
}
