/** Tells a user what the optimiser could not remove from a method, and why. */
package stc.optimizer.explain;
