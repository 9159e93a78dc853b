class Tree {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }
  static ofDepth(depth) {
    return depth === 0 ? new Tree(null, null) : new Tree(Tree.ofDepth(depth - 1), Tree.ofDepth(depth - 1));
  }
  size() { return this.left === null ? 1 : 1 + this.left.size() + this.right.size(); }
}

let total = 0;
for (let i = 0; i < 800000; i++) total += Tree.ofDepth(6).size();
console.log(String(total));
