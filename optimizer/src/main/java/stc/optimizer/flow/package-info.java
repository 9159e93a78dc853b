/** The whole-program analysis: what is reachable, and which classes reach each value. */
package stc.optimizer.flow;
