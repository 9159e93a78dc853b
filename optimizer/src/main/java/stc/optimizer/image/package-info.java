/** The data of an executable: static objects, classes and method dictionaries. */
package stc.optimizer.image;
