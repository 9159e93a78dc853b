/**
 * Makes random Smalltalk programs that always end and whose output the language fixes, and shrinks them. {@link
 * stc.conformance.generator.Grammar} says what they are made of.
 */
package stc.conformance.generator;
