/**
 * One class for each subcommand, with its own options. They leave the compiling to {@link
 * stc.driver.pipeline.Pipeline}.
 */
package stc.driver.command;
