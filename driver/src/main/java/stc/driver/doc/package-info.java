/** The reference of the class library, made from its comments and categories. */
package stc.driver.doc;
