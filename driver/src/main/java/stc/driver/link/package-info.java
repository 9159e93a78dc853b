/** From an object file to what the user asked for: an executable, a library, or an object and its C header. */
package stc.driver.link;
