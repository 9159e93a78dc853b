"""Teaches gdb about Smalltalk. `stc debug` loads this file, and so can gdb's own `source` command."""

import os
import sys

import gdb

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))

import stc_commands
import stc_printing

gdb.pretty_printers.append(stc_printing.printer_for)
stc_commands.Break()
stc_commands.Step()
stc_commands.Field()
stc_commands.Value()

# `step` does not enter the C runtime, where that has DWARF.
gdb.execute("skip -rfunction ^stc_", to_string=True)
