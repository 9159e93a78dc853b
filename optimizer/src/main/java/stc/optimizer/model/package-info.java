/** What the Smalltalk operations of the IR refer to: classes, routines, fields and static objects. */
package stc.optimizer.model;
