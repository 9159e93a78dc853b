/** Source text, places in it, and the diagnostics that point at them. */
package stc.frontend.source;
