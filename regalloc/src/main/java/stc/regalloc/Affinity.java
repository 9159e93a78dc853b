package stc.regalloc;

/** A set of values between which moves vanish if they get the same register. Sets are merged by union-find. */
final class Affinity {
    private Affinity parent = this;

    /** The register that some operation demands a member in. */
    int demanded = RegisterFile.NONE;

    /** The register that a member was last given. */
    int chosen = RegisterFile.NONE;

    /** Whether a loop header expects a member in {@link #chosen}, so that later choices should not change it. */
    boolean settled;

    Affinity root() {
        Affinity node = this;
        while (!node.parent.equals(node)) {
            node.parent = node.parent.parent;
            node = node.parent;
        }
        return node;
    }

    void merge(Affinity other) {
        Affinity kept = root();
        Affinity merged = other.root();
        merged.parent = kept;
        if (kept.demanded == RegisterFile.NONE) {
            kept.demanded = merged.demanded;
        }
    }
}
