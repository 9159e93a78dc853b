/* The Makefile puts this ahead of every file. Only debuggers unwind the runtime's frames by tables, so these go where
 * they are not loaded, and where stripping removes them. */
__asm__(".cfi_sections .debug_frame");
