"""A contest's checker, which accepts any best square and not only the one that knightmeet prints.

Run it as `checker.py INPUT OUTPUT`. The input has counted cases on 8x8. The contestant's output has
"x y days" for each. It prints a verdict, and exits with 0 if the output is accepted.
"""

import sys
from pathlib import Path

from knightmeet import InputError, gather, read


def fault(knights, x, y, days):
    """Return what is wrong with one answer, or None."""
    best = gather(knights)
    try:
        theirs = gather(knights, at=(x, y))
    except InputError:
        return f"({x}, {y}) is off the board"
    if days != theirs.days:
        return f"meeting on ({x}, {y}) takes {theirs.days} days, not {days}"
    if (theirs.days, theirs.moves) != (best.days, best.moves):
        return f"{best.square} is better than ({x}, {y})"
    return None


def verdict(cases, output):
    try:
        numbers = [int(word) for word in output.split()]
    except ValueError:
        return "wrong format: expected whole numbers"
    if len(numbers) != 3 * len(cases):
        return f"wrong format: expected {3 * len(cases)} numbers, not {len(numbers)}"
    for index, case in enumerate(cases):
        if reason := fault(case.knights, *numbers[3 * index : 3 * index + 3]):
            return f"wrong answer in case {index + 1}: {reason}"
    return "accepted"


if __name__ == "__main__":
    input_path, output_path = sys.argv[1:]
    result = verdict(read(input_path, "count"), Path(output_path).read_text(errors="replace"))
    print(result)
    sys.exit(0 if result == "accepted" else 1)
