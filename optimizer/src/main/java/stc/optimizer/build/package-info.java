/** From methods to IR, before anything is known of the rest of the program. */
package stc.optimizer.build;
