/** Says where the bytes of an executable come from. */
package stc.driver.size;
