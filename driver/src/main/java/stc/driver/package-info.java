/** The {@code stc} command. {@link stc.driver.Pipeline} is the whole compiler on one page. */
package stc.driver;
