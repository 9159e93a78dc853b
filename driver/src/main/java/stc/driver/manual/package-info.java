/** The manual page and the shell's completion, which {@code bin/package} makes from the model of the command line. */
package stc.driver.manual;
