"""Measures how many wrong planners `wavefront check` catches with its own rooms.

Usage: mutate.py WAVEFRONT [SEED]

Each mutant is a right planner with one token changed. If it passes `check`, it is run in plain
random rooms, which are made here. Exits with 1 if one that passes is wrong in 3% of those.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

RANDOM_ROOMS = 400
LIMIT = 0.03

SETUPS = {
    "search.c": [("wave", 8), ("path", 4), ("path", 8), ("cheapest", 4), ("cheapest", 8)],
    "agents.c": [("agents", 4)],
}

SWAPS = {
    "<": ["<=", ">"], ">": [">=", "<"], ">=": [">"], "==": ["!="], "!=": ["=="],
    "&&": ["||"], "||": ["&&"], "+": ["-"], "-": ["+"], "*": ["+"],
    "fmin": ["fmax"], "fmax": ["fmin"], "width": ["height"], "height": ["width"],
    "next_x": ["x"], "next_y": ["y"], "true": ["false"], "is_better": ["false"],
}  # fmt: skip


def replacements(token: str) -> list[str]:
    if re.fullmatch(r"\d+\.\d+", token):
        value = float(token)
        values = [value * 0.9, value * 1.06, value * 1.2, value + 1] if value > 0.01 else [0.3, 1.1]
        return [f"{each:.6f}" for each in values]
    if token.isdigit():
        return [str(int(token) + 1), f"({int(token) - 1})"]
    return SWAPS.get(token, [])


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Yields a description and the changed source."""
    begin = source.index("/* MUTATE FROM HERE */") + len("/* MUTATE FROM HERE */")
    tokens = re.compile(r"\d+\.\d+|\w+|->|\+\+|[<>=!]=|&&|\|\||[-+*<>]")
    for match in tokens.finditer(source, begin, source.index("/* MUTATE UP TO HERE */")):
        line = source.count("\n", 0, match.start()) + 1
        column = match.start() - source.rfind("\n", 0, match.start())
        for other in replacements(match.group()):
            changed = source[: match.start()] + other + source[match.end() :]
            yield f"{line}:{column} {match.group()} to {other}", changed


def random_room(task: str, rng: random.Random) -> str:
    is_crowd = task == "agents"
    width, height = (rng.randint(3, 5) if is_crowd else rng.randint(5, 20) for _ in range(2))
    walls = rng.uniform(0.1, 0.25 if is_crowd else 0.35)
    hills = rng.uniform(0.3, 1) if task == "cheapest" else 0
    cells = [
        "X" if rng.random() < walls else f"~{rng.randint(2, 9)}" if rng.random() < hills else "."
        for _ in range(width * height)
    ]
    ends = rng.sample(range(len(cells)), 2 * rng.randint(2, 3) if is_crowd else 2)
    for end, letter in zip(ends, "......" if is_crowd else "AB"):
        cells[end] = letter
    names = [f"{end % width},{end // width}" for end in ends if is_crowd]
    header = [f"agent: {start} {goal}" for start, goal in zip(names[::2], names[1::2])]
    rows = [" ".join(cells[y * width : (y + 1) * width]) for y in range(height)]
    return "\n".join(["wavefront room 1", *header, "", *rows, ""])


def compiles(source: str, program: Path) -> bool:
    command = ["cc", "-O1", "-w", "-x", "c", "-", "-o", str(program), "-lm"]
    return subprocess.run(command, input=source, text=True, capture_output=True).returncode == 0


def check_command(task: str, moves: int, program: Path, options: list[str]) -> list[str]:
    arguments = ["--moves", str(moves), *options, "--", str(program), task, str(moves)]
    return [sys.argv[1], "check", task, *arguments]


def passes(task: str, moves: int, program: Path) -> bool:
    """Stops at the first failure, and so does not wait for the search for its cause."""
    seed = sys.argv[2] if len(sys.argv) > 2 else "0"
    command = check_command(task, moves, program, ["--seed", seed, "--timeout", "0.5"])
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        for line in run.stdout or []:
            if line.startswith(("failed", "crashed", "timeout")):
                run.kill()
        return run.wait() == 0


def share_wrong(task: str, moves: int, program: Path, rooms: Path) -> float:
    command = check_command(task, moves, program, [str(rooms), "--json"])
    report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    return float(1 - report["score"] / report["out_of"])


def measure(name: str, folder: Path) -> bool:
    """Prints a line for each setup, and one for each wrong mutant that is not caught."""
    source = (Path(__file__).parent / name).read_text()
    program = folder / "planner"
    shares: dict[tuple[str, int], list[float]] = {setup: [] for setup in SETUPS[name]}
    count = 0
    if not compiles(source, program) or not all(passes(*setup, program) for setup in shares):
        sys.exit(f"{name} does not pass as it is")
    for description, changed in mutants(source):
        if not compiles(changed, program):
            continue
        count += 1
        for task, moves in shares:
            if passes(task, moves, program):
                share = share_wrong(task, moves, program, folder / task)
                shares[task, moves].append(share)
                if share > 0:
                    print(f"  {task} {moves}: {name}:{description} passes, and fails {share:.1%}")
    for (task, moves), passing in shares.items():
        print(
            f"{task}, {moves} moves: {count} mutants, {count - len(passing)} caught, "
            f"{passing.count(0)} never wrong; the worst of the rest fails "
            f"{max(passing, default=0):.1%} of the random rooms"
        )
    return all(share < LIMIT for passing in shares.values() for share in passing)


def main() -> int:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        for task in ("wave", "path", "cheapest", "agents"):
            rooms = Path(scratch, task)
            rooms.mkdir()
            for number in range(RANDOM_ROOMS):
                (rooms / f"{number}.room").write_text(random_room(task, rng))
        return 0 if all([measure(name, Path(scratch)) for name in SETUPS]) else 1


if __name__ == "__main__":
    sys.exit(main())
