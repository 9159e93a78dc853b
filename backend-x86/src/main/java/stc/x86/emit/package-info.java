/** Turns allocated instructions into a function's bytes: its frame, the order of its blocks, and its tables. */
package stc.x86.emit;
