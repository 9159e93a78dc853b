// The twin of trees.st.
const Dice = require('./dice');

class Tree {
  constructor(left, key, right) {
    this.left = left;
    this.key = key;
    this.right = right;
  }
}
function insert(tree, key) {
  if (tree === null) return new Tree(null, key, null);
  if (key < tree.key) return new Tree(insert(tree.left, key), tree.key, tree.right);
  if (key > tree.key) return new Tree(tree.left, tree.key, insert(tree.right, key));
  return tree;
}
const height = (tree) => (tree === null ? 0 : Math.max(height(tree.left), height(tree.right)) + 1);

const dice = new Dice();
let checksum = 0;
for (let round = 0; round < 30; round++) {
  let tree = null;
  const versions = [];
  for (let count = 1; count <= 25000; count++) {
    tree = insert(tree, dice.below(1000000));
    if (count % 5000 === 0) versions.push(tree);
  }
  for (const each of versions) checksum += height(each);
}
console.log(checksum);
