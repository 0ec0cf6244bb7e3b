"""The ways to write a square. A case is a run of squares in one of them."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..errors import InputError
from ..model.pieces import override_by_letter
from ..model.squares import ALGEBRAIC, from_algebraic
from .case import ParsedCase
from .numbers import NUMBER, integers
from .text import line_and_spelling

_N = rf"{NUMBER}(?![^\s,;)\]}}])"  # a number that nothing runs into
_PAIR = rf"{_N}[ \t]++{_N}"
_BETWEEN = r"[\s,;]*+"
_TO_SPACES = str.maketrans("()[]{},;", " " * 8)


def _joined(by: str) -> str:
    """Return the pattern for two numbers with a separator between them.

    No third number may follow in the same way. So 0,0, 7,7 is two squares, but 0,0,7,7 is none.
    """
    spaced = rf"[ \t]*+{by}[ \t]*+"
    tight = rf"{by}{_N}(?!{by}{_N})"
    loose = rf"{spaced}{_N}(?!{spaced}{_N})"
    is_no_thousand = r"(?!,0\d\d\b)"  # 1,000 may be one number.
    return rf"{_N}{is_no_thousand}(?:{tight}|{loose})"


_NOTATIONS = {  # by example
    "(0, 0)": rf"[(\[{{]\s*+{_N}\s*+[,;]?+\s*+{_N}\s*+[)\]}}]",
    "a1": rf"{ALGEBRAIC}(?![0-9.])",
    "0,0": _joined(","),
    "0;0": _joined(";"),
    "0 0": rf"{_PAIR}(?:[ \t]*+[,;][ \t]*+{_PAIR})*+[ \t,;]*+(?=\n)",  # a whole line
}
_FAULTS = {  # how a line begins where no square does, and what to say of it
    "#": "is not a square; a comment starts with '# '",
    r"[-+]?\d+,0\d\d\b": "may be one number; leave out thousands separators",
    rf"[(\[]?{NUMBER}(?: *[,;] *{NUMBER}){{2}}": "is too many numbers; name x and y above",
    rf"{NUMBER}(?:\s+{NUMBER}){{2}}": "has more than two numbers; give a --layout, such as count",
    rf"[ ,;]*{NUMBER}[ ,;]*$": "is not part of a pair; if it is a count, give a --layout",
    r"[NK][a-z]{2}\d": "may be a chess move; write the square alone, or as Nd2",
    r"[(\[{]": "is not two numbers in brackets, or a closed list of squares",
    r"(?=.*\d).*[^\W\d]{3}": "is not a square like 0,0 or a1; a title with a digit goes after '# '",
    "": "is not a square like 0,0, a1 or Ka1",
}


class Run(NamedTuple):
    """Squares in one notation, from `start` to `end` of the text."""

    text: str
    notation: str
    start: int
    end: int

    @classmethod
    def at(cls, text: str, start: int, stop: int) -> Run | None:
        """Return the longest run that begins at `start`, if any."""
        for notation in _NOTATIONS:
            if found := _pattern(notation).match(text, start, stop):
                return cls(text, notation, start, found.end())
        return None

    @classmethod
    def filling(cls, text: str, start: int, stop: int, bare_too: bool) -> Run:
        """Return the run that is all of this part; with `bare_too`, 0 0 7 7 is two squares."""
        if bare_too and re.compile(rf"(?:\s*+{_N}\s++{_N})++\s*+").fullmatch(text, start, stop):
            return cls(text, "0 0", start, stop)
        run = cls.at(text, start, stop)
        if not run or run.end < stop:
            raise no_square_error(text, run.end if run else start, run)
        return run

    def case(self, origin: int) -> ParsedCase:
        text = self.text[self.start : self.end]
        if self.notation != "a1":
            numbers = integers(text.translate(_TO_SPACES), self.text, self.start)
            return ParsedCase(numbers, origin, self.locate)
        # A long list has few distinct columns, so each is worked out once.
        letters = re.findall("[A-Za-z]++", text)
        column_of = {each: from_algebraic(each + "1")[0] + 1 for each in set(letters)}
        override_of = {each: override_by_letter(each + "1") for each in column_of}
        numbers = [0] * (2 * len(letters))
        numbers[::2] = [column_of[each] for each in letters]
        numbers[1::2] = map(int, re.findall("[0-9]++", text))
        overrides = [override_of[each] for each in letters]
        return ParsedCase(numbers, 1, self.locate, algebraic=True, overrides=overrides)

    def locate(self, index: int) -> str:
        square = ALGEBRAIC if self.notation == "a1" else rf"{NUMBER}[\s,;]++{NUMBER}"
        found = next(islice(re.compile(square).finditer(self.text, self.start), index, None))
        return line_and_spelling(self.text, *found.span())


def no_square_error(text: str, start: int, after: Run | None = None) -> InputError:
    """Return the error for where no square begins, or none that goes with the run before."""
    if after and (other := Run.at(text, start, len(text))):
        if other.notation == after.notation:
            return InputError(f"{other.locate(0)} comes after the end of the list")
        fault = "keep to one notation in a case, with no labels"
        return InputError(f"{other.locate(0)} is not written like {after.locate(0)}; {fault}")
    # In a list, the fault is where its squares stop.
    opening = re.compile(r"\s*+[(\[{]").match(text, start)
    if opening and (inner := Run.at(text, opening.end(), len(text))) and inner.end < len(text):
        start = inner.end
    line = re.compile(r"\S.*").search(text, start)
    assert line
    fault = next(fault for pattern, fault in _FAULTS.items() if re.match(pattern, line[0]))
    return InputError(f"{line_and_spelling(text, *line.span())} {fault}")


@cache
def _pattern(notation: str) -> re.Pattern[str]:
    """One pair of brackets may go round all the squares."""
    run = rf"(?:{_NOTATIONS[notation]}{_BETWEEN})++"
    return re.compile(rf"{_BETWEEN}(?:{run}|[(\[{{]\s*+{run}[)\]}}]{_BETWEEN})")
