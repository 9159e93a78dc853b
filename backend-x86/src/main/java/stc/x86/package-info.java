/** The back end for x86-64 and i386: their descriptions, and the code generator that the driver calls. */
package stc.x86;
