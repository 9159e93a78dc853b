/**
 * Register allocation for any machine. A back end describes its code as a {@link stc.regalloc.Procedure}, {@link
 * stc.regalloc.Allocator} gives every operand a place, and {@link stc.regalloc.Checker} proves the result right.
 *
 * <ul>
 *   <li>What a back end builds: {@code Procedure}, {@code MachineBlock}, {@code Operation}, {@code Phi}, {@code Value},
 *       {@code RegisterFile}.
 *   <li>The analyses: {@code ControlFlow}, {@code Liveness}, {@code NextUses}. They leave their results in those
 *       objects, which is why all share one package.
 *   <li>The scan: {@code LinearScan} within a block, {@code Join} and {@code Edges} between blocks, {@code Preferences}
 *       for the choice.
 *   <li>Afterwards: {@code SpillPlacement}, {@code Slots}, and for a debugger {@code Tracker}.
 * </ul>
 */
package stc.regalloc;
