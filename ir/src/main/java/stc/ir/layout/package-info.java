/** How values, objects and thread state lie in memory. The runtime's C header is generated from here. */
package stc.ir.layout;
