/** The register IR: functions of basic blocks in SSA form, and the description of a target. */
package stc.ir;
