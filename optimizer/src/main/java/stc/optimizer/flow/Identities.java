package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Universe;

/** Makes identities, and keeps those that have escaped into a type that does not follow them. */
final class Identities {
    /** Metaclasses, the user's classes and the library's. */
    private final List<ClassSet> groups;

    private int count;

    private final Identity.AnyBlock anyBlock = new Identity.AnyBlock(count++);
    private final Identity.Symbols escapedSymbols = new Identity.Symbols(count++);
    /** What the program makes from Strings, which could be any selector. */
    final Identity.Symbols computedSymbols = new Identity.Symbols(count++);
    /** The selectors of the Messages that {@code doesNotUnderstand:} gets. */
    final Identity.Symbols missedSymbols = new Identity.Symbols(count++);
    /** The selectors of the CompiledMethods that reflection reaches. */
    final Identity.Symbols describedSymbols = new Identity.Symbols(count++);

    private final Type anyBlockType = Type.of(anyBlock);
    private final Type anySymbolType = Type.of(escapedSymbols);

    private final List<Identity.BlockValue> escapedBlocks = new ArrayList<>();
    private final Readers escapedBlockReaders = new Readers();
    private final Map<Selector, Type> symbols = new HashMap<>();

    Identities(Universe universe) {
        ClassSet metaclasses = universe.classesSuchThat(RuntimeClass::isMetaclass);
        ClassSet ofUser =
                universe.classesSuchThat(each -> !each.definition().isLibrary()).without(metaclasses);
        ClassSet exact = universe.libraryClass("SystemDictionary")
                .asSet()
                .union(ClassSet.CLOSURE)
                .union(ClassSet.SYMBOL);
        groups = List.of(
                metaclasses, ofUser, metaclasses.union(ofUser).union(exact).complement());
    }

    /**
     * The classes to add to a set that lists too many: all of each group of which it has too many. Blocks, Symbols and
     * Smalltalk are in none, since sending to those can reach most of the library.
     */
    ClassSet generalisationOf(ClassSet classes, int limit) {
        ClassSet added = ClassSet.NONE;
        for (int i = 0; classes.size() > limit && i < groups.size(); i++) {
            ClassSet group = groups.get(i);
            added = !group.isWithin(classes) && classes.intersection(group).size() > limit ? added.union(group) : added;
        }
        return added;
    }

    Variable newVariable() {
        return new Variable(this, ClassSet.ALL);
    }

    /** For receivers, whose classes decide which fields and methods are meant. */
    Variable newExactVariable() {
        return new Variable(this, null);
    }

    Identity.BlockValue newBlock(Routine routine, Variable[] captured, int depth) {
        return new Identity.BlockValue(count++, routine, captured, depth);
    }

    Identity.Box newBox() {
        return new Identity.Box(count++, newVariable());
    }

    Type symbol(Selector selector) {
        Type type = symbols.get(selector);
        if (type == null) {
            Identity.Symbols identity = new Identity.Symbols(count++);
            identity.selectors.add(selector);
            type = Type.of(identity);
            symbols.put(selector, type);
        }
        return type;
    }

    /** Null for a group, which may grow. */
    @Nullable
    Selector soleSelectorOf(Identity.Symbols identity) {
        boolean isGroup =
                identity.equals(escapedSymbols) || identity.equals(computedSymbols) || isAlwaysFollowed(identity);
        return isGroup ? null : identity.selectors.iterator().next();
    }

    /** A growing list. */
    List<Identity.BlockValue> escapedBlocks(Activation reader) {
        escapedBlockReaders.add(reader);
        return escapedBlocks;
    }

    /** These groups hold most selectors, so once escaped they would let any perform keep most of the library. */
    private boolean isAlwaysFollowed(Identity identity) {
        return identity.equals(missedSymbols) || identity.equals(describedSymbols);
    }

    /** Lets the type's blocks and Symbols escape, and answers it with stand-ins for them. */
    Type forget(Type type) {
        if (type.identities.length == 0) {
            return type;
        }
        Type vague = Type.of(type.classes);
        for (Identity identity : type.identities) {
            if (isAlwaysFollowed(identity)) {
                vague = vague.join(Type.of(identity));
            } else if (identity instanceof Identity.Symbols group) {
                if (!group.equals(escapedSymbols) && group.escape()) {
                    escapedSymbols.included.add(group);
                    escapedSymbols.readers.wake();
                }
                vague = vague.join(anySymbolType);
            } else {
                if (identity instanceof Identity.BlockValue block && block.escape()) {
                    escapedBlocks.add(block);
                    escapedBlockReaders.wake();
                }
                vague = vague.join(anyBlockType);
            }
        }
        return vague;
    }
}
