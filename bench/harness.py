"""What the benchmarks' drivers share: running and timing commands, compiling, and reading the command line."""

import argparse
import resource
import subprocess
import sys
import time
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

BENCH = Path(__file__).resolve().parent
STC = BENCH.parent / "bin" / "stc"
PROGRAMS = BENCH / "programs"
PROGRAM_NAMES = sorted(path.stem for path in PROGRAMS.glob("*.cpp"))

Word = str | int | Path
Command = Sequence[Word]


class Result(NamedTuple):
    seconds: float
    processor_seconds: float
    output: str
    errors: str


def fail(message: str) -> NoReturn:
    sys.exit(f"{sys.argv[0]}: {message}")


def words(command: Command) -> list[str]:
    return [str(word) for word in command]


def run(*command: Word) -> Result:
    """Ends the benchmark if the command fails."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    start = time.perf_counter()
    try:
        process = subprocess.run(words(command), capture_output=True, text=True)
    except FileNotFoundError:
        fail(f"{command[0]} is not installed; bench/README.md lists what is needed")
    seconds = time.perf_counter() - start
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if process.returncode != 0:
        fail(f"{' '.join(words(command))} failed:\n{process.stderr}")
    processor_seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Result(seconds, processor_seconds, process.stdout, process.stderr)


def run_with_memory(*command: Word) -> tuple[Result, float]:
    """Also returns the peak resident megabytes. For a child of this process, those would be at least Python's own."""
    result = run("/usr/bin/time", "--format=%M", *command)
    return result, int(result.errors.split()[-1]) / 1024


def compile_to(product: Path, *arguments: Word) -> Path:
    run(STC, "compile", *arguments, "-o", product)
    return product


def sources_of(program: str) -> list[Path]:
    return [PROGRAMS / "dice.st", PROGRAMS / f"{program}.st"]


def require_same(what: str, outputs: Iterable[str]) -> None:
    distinct = set(outputs)
    if len(distinct) > 1:
        fail(f"the outputs of {what} differ: {distinct}")


def best_processor_seconds(what: str, executables: Sequence[Path], rounds: int) -> list[float]:
    """Runs the executables in turn, so that a busy machine slows them alike. They must print the same."""
    rows = [[run(executable) for executable in executables] for _ in range(rounds)]
    require_same(what, (result.output for row in rows for result in row))
    return [min(result.processor_seconds for result in column) for column in zip(*rows)]


def count(text: str) -> int:
    """The type of an option such as --rounds."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_with_names(parser: argparse.ArgumentParser, known: Collection[str]) -> argparse.Namespace:
    """Reads the parser's options, and the `names` of what to measure."""
    parser.add_argument("names", nargs="*", default=list(known), help=f"any of: {', '.join(known)} (default: all)")
    options = parser.parse_args()
    for name in options.names:
        if name not in known:
            parser.error(f"nothing is named {name}; choose from {', '.join(known)}")
    return options
