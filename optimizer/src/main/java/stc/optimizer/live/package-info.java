/** What a program with an umbilical holds, and the patch that makes it agree with its sources. */
package stc.optimizer.live;
