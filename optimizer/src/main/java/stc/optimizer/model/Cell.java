package stc.optimizer.model;

import stc.ir.Attribute;

/** A variable that closures share. Two accesses can meet in memory only if they name the same one. */
public final class Cell implements Attribute {
    private final String name;

    public Cell(String name) {
        this.name = name;
    }

    @Override
    public String text() {
        return name;
    }
}
