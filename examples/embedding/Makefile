# `make` builds the program, and `make TARGET=i386` the 32-bit one. From elsewhere, name this file with -f.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
STC ?= $(or $(wildcard $(HERE)../../bin/stc),stc)
TARGET ?= x86-64
CFLAGS ?= -O2 -Wall -Wextra

concordance: $(HERE)main.c words.o
	$(CC) $(CFLAGS) -I. $^ -o $@ $$($(STC) config --target=$(TARGET) --cflags --libs)

# This also writes words.h.
words.o: $(HERE)words.st
	$(STC) compile $< --target=$(TARGET) -c -o $@

.PHONY: clean
clean:
	$(RM) concordance words.o words.h
