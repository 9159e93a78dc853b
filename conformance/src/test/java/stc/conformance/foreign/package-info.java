/** Calls to and from C, and the packages that rest on them. */
package stc.conformance.foreign;
