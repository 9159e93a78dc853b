// The twin of matrices.st.
#include "dice.h"
#include <iostream>
#include <numeric>
#include <vector>

using Row = std::vector<double>;
struct SquareMatrix {
    std::vector<Row> rows;
    explicit SquareMatrix(size_t size) : rows(size, Row(size)) {}
    SquareMatrix operator*(const SquareMatrix &other) const {
        size_t size = rows.size();
        SquareMatrix columns(size), product(size);
        for (size_t i = 0; i < size; i++) {
            for (size_t j = 0; j < size; j++)
                columns.rows[i][j] = other.rows[j][i];
        }
        for (size_t i = 0; i < size; i++) {
            for (size_t j = 0; j < size; j++) {
                product.rows[i][j] = std::inner_product(rows[i].begin(), rows[i].end(), columns.rows[j].begin(), 0.0);
            }
        }
        return product;
    }
    double trace() const {
        double sum = 0;
        for (size_t i = 0; i < rows.size(); i++)
            sum += rows[i][i];
        return sum;
    }
};

int main() {
    Dice dice;
    SquareMatrix step(120);
    for (Row &row : step.rows) {
        for (double &each : row)
            each = dice.below(1000);
        double sum = std::accumulate(row.begin(), row.end(), 0.0);
        for (double &each : row)
            each /= sum;
    }
    SquareMatrix power = step;
    double total = 0;
    for (int round = 0; round < 75; round++) {
        power = power * step;
        total += power.trace();
    }
    std::cout << static_cast<long>(total * 1e6) << '\n';
}
