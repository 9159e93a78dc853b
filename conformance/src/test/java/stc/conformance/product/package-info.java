/** The files that the compiler makes, and what the system, gdb and other programs do with them. */
package stc.conformance.product;
