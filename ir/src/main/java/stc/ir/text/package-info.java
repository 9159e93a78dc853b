/** The IR's text form. */
package stc.ir.text;
