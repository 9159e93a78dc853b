/** End-to-end tests. They run in the project's root, after {@code bin/build}. */
package stc.conformance;
