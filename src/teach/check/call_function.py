"""Lets `wavefront check --function` run a student's function as if it were a program.

The arguments are the file, the function's name and the task. The function's prints become the
log, except for its `visit` lines, and what it returns is printed as the answer.
"""

import io
import json
import linecache
import os
import sys
import tokenize
import traceback
import types
from typing import Any


class Prints(io.StringIO):
    """Takes the place of standard output while the student's code runs."""

    def __init__(self) -> None:
        super().__init__()
        self.line = ""
        self.visits: list[str] = []

    def write(self, text: str) -> int:
        *lines, self.line = (self.line + text).split("\n")
        for line in lines:
            if line.lstrip().lower().startswith("visit"):
                self.visits.append(line)
            else:
                print(line, file=sys.stderr)
        return len(text)


def sources(path: str) -> dict[str, str]:
    """Returns the file's code, or that of each cell of a notebook, without IPython's commands."""
    if not path.endswith(".ipynb"):
        with tokenize.open(path) as file:
            return {path: file.read()}
    with open(path, encoding="utf-8-sig") as file:
        cells = [cell for cell in json.load(file)["cells"] if cell["cell_type"] == "code"]
    found = {}
    for number, cell in enumerate(cells, 1):
        lines = "".join(cell["source"]).splitlines()
        if lines and (not lines[0].startswith("%%") or lines[0].startswith("%%time")):
            code = ["" if line.startswith(("%", "!")) else line for line in lines]
            found[f"{path}, code cell {number}"] = "\n".join(code)
    return found


def load(path: str, name: str) -> Any:
    module = sys.modules["planner"] = types.ModuleType("planner")
    vars(module).update(__file__=path, display=print)
    for place, code in sources(path).items():
        linecache.cache[place] = (len(code), None, code.splitlines(True), place)
        exec(compile(code, place, "exec"), vars(module))
    if not callable(vars(module).get(name)):
        raise NameError(f"{path} has no function called {name}")
    return vars(module)[name]


def call(function: Any, numbers: list[int], prints: Prints) -> tuple[Any, Any]:
    """Returns the result and the grid. A function that cannot use lists gets a NumPy array."""
    width, start, goal = numbers[0], tuple(numbers[2:4]), tuple(numbers[4:6])
    grid = [numbers[first : first + width] for first in range(6, len(numbers), width)]
    prints.visits.clear()
    try:
        return function(grid, start, goal), grid
    except (AttributeError, TypeError) as error:
        if "list" not in str(error) or "numpy" not in sys.modules:
            raise
    array = sys.modules["numpy"].array(numbers[6:]).reshape(-1, width)
    prints.visits.clear()
    return function(array, start, goal), array


def answer(result: Any, grid: Any, task: str) -> str:
    try:
        if task == "wave":
            rows = grid if result is None else result
            return "\n".join(" ".join(map(str, row)) for row in rows)
        cells = [] if result is None else [f"{float(x):g},{float(y):g}" for x, y in result]
        return "path " + " ".join(cells) if cells else "no path"
    except (TypeError, ValueError):
        wanted = "the numbered grid" if task == "wave" else "a list of cells, or None"
        raise ValueError(f"the function returned {result!r:.50}, and not {wanted}") from None


def report(error: BaseException, path: str) -> None:
    """Prints the error with the last line of the student's own that was running."""
    calls = traceback.extract_tb(error.__traceback__)
    places = [(each.filename, each.lineno, each.line) for each in calls]
    words = str(error).strip().split("\n")[0]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
        words = error.msg
    words = f"{type(error).__name__}: {words}"
    for place, number, line in [each for each in places if each[0].startswith(path)][-1:]:
        print(f'  File "{place}", line {number}', file=sys.stderr)
        words += f", at `{(line or '').strip()}`{place.removeprefix(path)}"
    print(words, file=sys.stderr)


def main() -> None:
    path, name, task = sys.argv[1:]
    numbers = [int(word) for word in sys.stdin.read().split()]
    os.environ["MPLBACKEND"] = "Agg"  # so that a plot opens no window
    sys.path[0], sys.argv = os.path.dirname(os.path.abspath(path)), [path]
    output, prints = sys.stdout, Prints()
    sys.stdout = prints
    try:
        text = answer(*call(load(path, name), numbers, prints), task)
    except BaseException as error:
        report(error, path)
        sys.exit(1)
    print(*prints.visits, text, sep="\n", file=output, flush=True)


main()
