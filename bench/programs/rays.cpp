// The twin of rays.st.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

struct Vector {
    double x, y, z;
    Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator-(Vector other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vector operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
    Vector normalized() const { return *this * (1 / std::sqrt(dot(*this))); }
};
struct Sphere {
    Vector centre;
    double radius;
    Vector normalAt(Vector point) const { return (point - centre).normalized(); }
    double distance(Vector origin, Vector direction) const {
        Vector offset = centre - origin;
        double middle = offset.dot(direction);
        double discriminant = middle * middle - offset.dot(offset) + radius * radius;
        return discriminant < 0 ? -1 : middle - std::sqrt(discriminant);
    }
};
struct Scene {
    Vector light = Vector{1, 2, -2}.normalized();
    std::vector<Sphere> spheres;
    Scene() {
        for (int i = 0; i < 16; i++)
            spheres.push_back({{i % 4 - 1.5, i / 4 - 1.5, i % 3 + 4.0}, 0.55});
    }
    double brightness(Vector origin, Vector direction, int bounces) const {
        const Sphere *nearest = nullptr;
        double distance = 1e9;
        for (const Sphere &each : spheres) {
            double candidate = each.distance(origin, direction);
            if (candidate > 0.001 && candidate < distance)
                nearest = &each, distance = candidate;
        }
        if (nearest == nullptr)
            return 0.1;
        Vector point = origin + direction * distance;
        Vector normal = nearest->normalAt(point);
        double direct = std::max(normal.dot(light), 0.0);
        if (bounces == 0)
            return direct;
        return direct + 0.5 * brightness(point, direction - normal * (2 * direction.dot(normal)), bounces - 1);
    }
};

int main() {
    Scene scene;
    double total = 0;
    for (int row = 0; row < 1200; row++) {
        for (int column = 0; column < 1200; column++) {
            total += scene.brightness({0, 0, 0}, Vector{column / 1200.0 - 0.5, row / 1200.0 - 0.5, 1}.normalized(), 4);
        }
    }
    std::cout << static_cast<long>(total * 100) << '\n';
}
