/**
 * Text to declarations and trees. The grammar is {@code Smalltalk.jj}. It leaves every name {@code Undeclared}, for
 * {@code stc.frontend.resolve} to bind once the whole program is known.
 */
package stc.frontend.syntax;
