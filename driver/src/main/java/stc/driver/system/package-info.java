/**
 * The compiler as a process: its installation, threads, children, scratch folders and outputs, and how it fails and
 * ends.
 */
package stc.driver.system;
