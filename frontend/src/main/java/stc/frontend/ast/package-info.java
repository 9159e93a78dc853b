/** The syntax tree of a method, in which every name is already bound to what it means. */
package stc.frontend.ast;
