/** From finished functions and data to an object file. */
package stc.x86.object;
