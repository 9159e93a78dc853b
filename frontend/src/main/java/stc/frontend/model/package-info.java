/** A whole program: its classes, traits, methods and variables, whatever format they came in. */
package stc.frontend.model;
