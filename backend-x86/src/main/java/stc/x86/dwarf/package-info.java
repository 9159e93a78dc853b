/**
 * DWARF 5 for debuggers and profilers: unwind tables, line tables, functions with what was inlined into them, their
 * variables, and the shapes of objects.
 */
package stc.x86.dwarf;
