/** Relocatable ELF files: sections, symbols and relocations, with no knowledge of what the sections hold. */
package stc.x86.elf;
