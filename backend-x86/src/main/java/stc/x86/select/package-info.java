/** Instruction selection: from the IR's machine operations to x86 instructions on virtual registers. */
package stc.x86.select;
