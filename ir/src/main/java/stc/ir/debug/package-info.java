/**
 * What a debugger is told of a program's variables and classes. Positions carry it and no instruction uses it, so it
 * keeps no value alive and changes no code.
 */
package stc.ir.debug;
