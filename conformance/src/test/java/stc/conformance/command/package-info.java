/** The {@code stc} command as a shell sees it: its options, its installation, and how it and its programs end. */
package stc.conformance.command;
