/** C's types and function signatures, as Smalltalk source spells them in literal arrays. */
package stc.frontend.foreign;
