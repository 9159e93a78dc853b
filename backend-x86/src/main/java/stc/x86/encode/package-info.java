/** Instructions to bytes, for both targets. This package knows nothing of the IR or of register allocation. */
package stc.x86.encode;
