// The twin of trees.st.
#include "dice.h"
#include <algorithm>
#include <iostream>
#include <memory>
#include <vector>

struct Node;
using Tree = std::shared_ptr<const Node>;
struct Node {
    Tree left;
    int key;
    Tree right;
};

Tree insert(const Tree &tree, int key) {
    if (!tree)
        return std::make_shared<Node>(nullptr, key, nullptr);
    if (key < tree->key)
        return std::make_shared<Node>(insert(tree->left, key), tree->key, tree->right);
    if (key > tree->key)
        return std::make_shared<Node>(tree->left, tree->key, insert(tree->right, key));
    return tree;
}
int height(const Tree &tree) { return tree ? std::max(height(tree->left), height(tree->right)) + 1 : 0; }

int main() {
    Dice dice;
    int checksum = 0;
    for (int round = 0; round < 30; round++) {
        Tree tree;
        std::vector<Tree> versions;
        for (int count = 1; count <= 25000; count++) {
            tree = insert(tree, dice.below(1000000));
            if (count % 5000 == 0)
                versions.push_back(tree);
        }
        for (const Tree &each : versions)
            checksum += height(each);
    }
    std::cout << checksum << '\n';
}
