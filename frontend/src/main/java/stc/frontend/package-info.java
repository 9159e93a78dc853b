/** Turns source files in every format into one program model; {@link stc.frontend.Frontend} is the way in. */
package stc.frontend;
