/** Makes a program of the declarations: links classes, binds names, and reports what does not fit together. */
package stc.frontend.resolve;
