/** From the program model to lowered IR and static data. {@link stc.optimizer.Compilation} is the way in. */
package stc.optimizer;
