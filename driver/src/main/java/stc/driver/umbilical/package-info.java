/**
 * The developer's side of the umbilical. A {@link stc.driver.umbilical.Server} holds the sources and has a session for
 * each target; a {@link stc.driver.umbilical.Console} is a terminal that sends it lines. docs/formats.md has the
 * protocol.
 */
package stc.driver.umbilical;
