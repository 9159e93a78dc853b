/**
 * Register allocation for any machine. A back end describes its code as a {@link stc.regalloc.Procedure}, {@link
 * stc.regalloc.Allocator} gives every operand a place, and {@link stc.regalloc.Checker} proves the result right.
 */
package stc.regalloc;
