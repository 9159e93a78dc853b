/** What goes into an object file: data, machine code and the references between them. */
package stc.ir.object;
