/** DWARF 4 for debuggers and profilers: unwind tables, line tables, and functions with what was inlined into them. */
package stc.x86.dwarf;
