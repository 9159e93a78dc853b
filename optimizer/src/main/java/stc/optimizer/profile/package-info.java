/** Counting what a program runs, and what those counts tell a later compilation. */
package stc.optimizer.profile;
