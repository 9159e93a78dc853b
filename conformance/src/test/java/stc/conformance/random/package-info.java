/** Seeded random programs and operands, held to another build or to an oracle in Java. */
package stc.conformance.random;
