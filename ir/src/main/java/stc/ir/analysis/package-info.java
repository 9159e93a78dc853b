/** Facts about a control-flow graph that the optimiser and the back end both need. */
package stc.ir.analysis;
