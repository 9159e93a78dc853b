/** The options that several subcommands share, and what they mean to each part of the compiler. */
package stc.driver.option;
