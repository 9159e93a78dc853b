/** Damaged input and wrong arguments end in a message. {@code bin/fuzz} tries more of them. */
package stc.conformance.fuzz;
