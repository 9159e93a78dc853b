package stc.x86.encode;

/** What an instruction reads or writes. */
public sealed interface Operand permits Register, Address, Immediate {}
