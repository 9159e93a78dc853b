#include <stdio.h>
#include <stdlib.h>

struct tree {
    struct tree *left, *right;
};

static struct tree *tree_of_depth(int depth) {
    struct tree *tree = malloc(sizeof *tree);
    tree->left = depth == 0 ? NULL : tree_of_depth(depth - 1);
    tree->right = depth == 0 ? NULL : tree_of_depth(depth - 1);
    return tree;
}

static long size(const struct tree *tree) { return tree->left ? 1 + size(tree->left) + size(tree->right) : 1; }

static void free_tree(struct tree *tree) {
    if (tree->left) {
        free_tree(tree->left);
        free_tree(tree->right);
    }
    free(tree);
}

int main(void) {
    long total = 0;
    for (int i = 0; i < 800000; i++) {
        struct tree *tree = tree_of_depth(6);
        total += size(tree);
        free_tree(tree);
    }
    printf("%ld\n", total);
}
