/* In a file of its own, so that the compiler cannot see that calling it does nothing. */
void empty(void) {}
