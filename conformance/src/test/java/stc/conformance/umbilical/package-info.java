/** Servers, targets and consoles, and the protocol between them. */
package stc.conformance.umbilical;
