/** Tools for writing and rewriting IR, and facts about it, that the builder and the passes share. */
package stc.optimizer.graph;
