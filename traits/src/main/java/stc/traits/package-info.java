/** Trait composition and method lookup: what a send finds. */
package stc.traits;
