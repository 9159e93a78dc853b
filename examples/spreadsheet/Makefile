# `make` builds the program; try `./spreadsheet < budget.txt`. From elsewhere, name this file with -f.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
STC ?= $(or $(wildcard $(HERE)../../bin/stc),stc)
CFLAGS ?= -O2 -Wall -Wextra

spreadsheet: $(HERE)main.c sheet.o
	$(CC) $(CFLAGS) -I. $^ -o $@ $$($(STC) config --cflags --libs)

# This also writes sheet.h.
sheet.o: $(HERE)sheet.st
	$(STC) compile $< $(STCFLAGS) -c --exports-only -o $@

.PHONY: clean
clean:
	$(RM) spreadsheet sheet.o sheet.h
