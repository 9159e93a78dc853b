/** The optimisations. {@link stc.optimizer.pass.Pipeline} lists them in order. */
package stc.optimizer.pass;
