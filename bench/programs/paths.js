// The twin of paths.st. JavaScript has no priority queue of its own.
const Dice = require('./dice');

class Heap {
  items = [];
  constructor(precedes) { this.precedes = precedes; }
  add(item) {
    const items = this.items;
    let gap = items.length;
    while (gap > 0 && !this.precedes(items[(gap - 1) >> 1], item)) {
      items[gap] = items[(gap - 1) >> 1];
      gap = (gap - 1) >> 1;
    }
    items[gap] = item;
  }
  removeFirst() {
    const items = this.items, first = items[0], last = items.pop();
    if (items.length === 0) return first;
    let gap = 0;
    for (let child = 1; child < items.length; child = 2 * gap + 1) {
      if (child + 1 < items.length && !this.precedes(items[child], items[child + 1])) child++;
      if (this.precedes(last, items[child])) break;
      items[gap] = items[child];
      gap = child;
    }
    items[gap] = last;
    return first;
  }
}
class Town {
  roads = [];
  distance = 0;
}
class Trip {
  constructor(town, length) {
    this.town = town;
    this.length = length;
  }
}

const dice = new Dice();
const towns = Array.from({length: 10000}, () => new Town());
for (const town of towns) {
  for (let i = 0; i < 5; i++) town.roads.push(new Trip(towns[dice.below(10000)], dice.below(100) + 1));
}
let checksum = 0;
for (const origin of towns.slice(0, 120)) {
  for (const town of towns) town.distance = 1000000;
  origin.distance = 0;
  const queue = new Heap((a, b) => a.length <= b.length);
  queue.add(new Trip(origin, 0));
  while (queue.items.length > 0) {
    const trip = queue.removeFirst();
    if (trip.length !== trip.town.distance) continue;
    checksum = (checksum + trip.length) % 1000003;
    for (const road of trip.town.roads) {
      const length = trip.length + road.length;
      if (length < road.town.distance) {
        road.town.distance = length;
        queue.add(new Trip(road.town, length));
      }
    }
  }
}
console.log(checksum);
