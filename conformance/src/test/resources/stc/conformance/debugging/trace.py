"""Runs the methods of Mixer an instruction at a time, and prints each distinct state of one of their frames."""

import gdb
import stc_commands


def variables_of(frame):
    block = frame.block()
    while True:
        yield from (symbol for symbol in block if symbol.is_argument or symbol.is_variable)
        if block.function:
            return
        block = block.superblock


def state_of(frame):
    values = ((symbol.name, frame.read_var(symbol)) for symbol in variables_of(frame))
    # An instruction may be half way through changing the receiver's fields.
    shown = [f"{name}={str(value).split(' {')[0]}" for name, value in values if not value.is_optimized_out]
    return "\t".join([f"state {frame.name()}:{frame.find_sal().line}"] + sorted(shown))


def mixers_frames(with_callers):
    frame = gdb.newest_frame()
    while frame is not None and "executeStatements" not in (frame.name() or ""):
        if "Mixer>>" in (frame.name() or ""):
            yield frame
        frame = frame.older() if with_callers or frame.type() == gdb.INLINE_FRAME else None


stops = []
gdb.events.stop.connect(stops.append)
gdb.execute("set suppress-cli-notifications on")
gdb.execute("set breakpoint always-inserted on")
for method in stc_commands.method_names():
    if "Mixer>>" in method:
        gdb.Breakpoint(function=method)
gdb.execute("run")
states = set()
while gdb.selected_thread():
    frames = list(mixers_frames(isinstance(stops[-1], gdb.BreakpointEvent)))
    states.update(state_of(frame) for frame in frames)
    if frames or gdb.newest_frame().type() == gdb.INLINE_FRAME:
        gdb.execute("nexti", to_string=True)
    else:
        gdb.execute("finish" if any(mixers_frames(True)) else "continue", to_string=True)
print("\n".join(sorted(states)))
