// The twin of paths.st.
#include "dice.h"
#include <iostream>
#include <queue>
#include <vector>

struct Town;
struct Trip {
    Town *town;
    int length;
    bool operator<(const Trip &other) const { return length > other.length; }
};
struct Town {
    std::vector<Trip> roads;
    int distance;
};

int main() {
    Dice dice;
    std::vector<Town> towns(10000);
    for (Town &town : towns) {
        for (int i = 0; i < 5; i++)
            town.roads.push_back({&towns[dice.below(10000)], dice.below(100) + 1});
    }
    int checksum = 0;
    for (int origin = 0; origin < 120; origin++) {
        for (Town &town : towns)
            town.distance = 1000000;
        towns[origin].distance = 0;
        std::priority_queue<Trip> queue;
        queue.push({&towns[origin], 0});
        while (!queue.empty()) {
            Trip trip = queue.top();
            queue.pop();
            if (trip.length != trip.town->distance)
                continue;
            checksum = (checksum + trip.length) % 1000003;
            for (const Trip &road : trip.town->roads) {
                int length = trip.length + road.length;
                if (length < road.town->distance) {
                    road.town->distance = length;
                    queue.push({road.town, length});
                }
            }
        }
    }
    std::cout << checksum << '\n';
}
