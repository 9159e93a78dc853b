/** Finds the source files among the inputs, and reads Tonel, FileTree and chunk files. */
package stc.frontend.format;
