/** The {@code stc} command. {@link stc.driver.pipeline.Pipeline} is the whole compiler on one page. */
package stc.driver;
