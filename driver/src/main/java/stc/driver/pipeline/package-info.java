/** The steps from source files to a running program. {@link stc.driver.pipeline.Pipeline} calls them in order. */
package stc.driver.pipeline;
