/** What goes into an object file: data, and the references that code and data make to symbols. */
package stc.ir.object;
