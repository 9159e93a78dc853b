// The twin of rays.st.
class Vector {
  constructor(x, y, z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
  plus(other) { return new Vector(this.x + other.x, this.y + other.y, this.z + other.z); }
  minus(other) { return new Vector(this.x - other.x, this.y - other.y, this.z - other.z); }
  times(factor) { return new Vector(this.x * factor, this.y * factor, this.z * factor); }
  dot(other) { return this.x * other.x + this.y * other.y + this.z * other.z; }
  normalized() { return this.times(1 / Math.sqrt(this.dot(this))); }
}
class Sphere {
  constructor(centre, radius) {
    this.centre = centre;
    this.radius = radius;
  }
  normalAt(point) { return point.minus(this.centre).normalized(); }
  distance(origin, direction) {
    const offset = this.centre.minus(origin);
    const middle = offset.dot(direction);
    const discriminant = middle * middle - offset.dot(offset) + this.radius * this.radius;
    return discriminant < 0 ? -1 : middle - Math.sqrt(discriminant);
  }
}
class Scene {
  light = new Vector(1, 2, -2).normalized();
  spheres =
      Array.from({length: 16}, (_, i) => new Sphere(new Vector((i % 4) - 1.5, (i >> 2) - 1.5, (i % 3) + 4), 0.55));
  brightness(origin, direction, bounces) {
    let nearest = null, distance = 1e9;
    for (const each of this.spheres) {
      const candidate = each.distance(origin, direction);
      if (candidate > 0.001 && candidate < distance) {
        nearest = each;
        distance = candidate;
      }
    }
    if (nearest === null) return 0.1;
    const point = origin.plus(direction.times(distance));
    const normal = nearest.normalAt(point);
    const brightness = Math.max(normal.dot(this.light), 0);
    if (bounces === 0) return brightness;
    const reflected = direction.minus(normal.times(2 * direction.dot(normal)));
    return brightness + 0.5 * this.brightness(point, reflected, bounces - 1);
  }
}

const scene = new Scene(), eye = new Vector(0, 0, 0);
let total = 0;
for (let row = 0; row < 1200; row++) {
  for (let column = 0; column < 1200; column++) {
    total += scene.brightness(eye, new Vector(column / 1200 - 0.5, row / 1200 - 0.5, 1).normalized(), 4);
  }
}
console.log(Math.trunc(total * 100));
