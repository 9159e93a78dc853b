/** What the sources say, in a form that all formats share, with no name yet looked up. */
package stc.frontend.declaration;
