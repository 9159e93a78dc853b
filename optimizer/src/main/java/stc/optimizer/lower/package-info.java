/** From Smalltalk operations to machine operations. */
package stc.optimizer.lower;
