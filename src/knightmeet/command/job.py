"""From the options to the things they name: the board, the piece and the cases."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..board import Board
from ..errors import InputError, MisplacedError, quoted
from ..geometry import Square, Squares
from ..pieces import as_piece
from ..reading import read
from ..reading.source import Source
from ..reading.text import integer, read_text, tidy
from .waiting import busy

Result = TypeVar("Result")


class Job(NamedTuple):
    options: Namespace
    source: Source
    board: Board
    piece: str | Square
    at: Square | None

    @classmethod
    def of(cls, options: Namespace) -> Job:
        if options.picture is not None:
            from ..showing.picture import check_destination

            check_destination(options.picture)
        origin = int(options.one_based)
        piece = _blaming("--piece", _piece, options.piece)
        board = _blaming("--board", _board, "8" if options.board is None else options.board)

        if options.knights is None and options.file in (None, "-") and os.isatty(0):
            from .prompt import ask

            board = _with_blocks(board, options)
            source = ask(as_piece(piece).name, origin, board)
        else:
            with busy():
                source = _blaming(_input_name(options), _source, options)
            board = _with_blocks(_board_for(source, board, options), options)

        if options.picture and len(source.cases) > 1:
            raise InputError(f"--picture draws one case, but the input has {len(source.cases)}")
        at = None if options.at is None else _blaming("--at", _square, options.at, origin, board)
        return cls(options, source, board, piece, at)

    def explain(self, error: MisplacedError, case: range) -> InputError:
        fault = self.source.explain(error, case, self.board)
        return InputError(f"{_input_name(self.options)}: {fault}")


def _blaming(place: str, function: Callable[..., Result], *arguments: object) -> Result:
    try:
        return function(*arguments)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _input_name(options: Namespace) -> str:
    return "-k" if options.knights else "input" if options.file in (None, "-") else options.file


def _source(options: Namespace) -> Source:
    if options.knights:
        text = tidy("\n".join(options.knights))
    else:
        text = read_text(None if options.file == "-" else options.file)
    return read(text, int(options.one_based))


def _piece(text: str) -> str | Square:
    name = tidy(text).strip("()[] \n").lower()
    a, comma, b = name.partition(",")
    piece = (integer(a.strip()), integer(b.strip())) if comma else name
    as_piece(piece)
    return piece


def _board(text: str) -> Board:
    size = tidy(text).strip().lower()
    if size == "infinite":
        return Board.infinite()
    if sides := re.fullmatch(r"([-+]?[0-9.]+)(?: *[x×] *([-+]?[0-9.]+))?", size):
        return Board(integer(sides[1]), integer(sides[2] or sides[1]))
    if not os.path.exists(text):
        raise InputError(f"{quoted(text)} is not N, WxH, infinite or an existing file")
    return Board.from_file(text)


def _board_for(source: Source, board: Board, options: Namespace) -> Board:
    """The board, once the input has had its say."""
    if source.rows:
        drawn = Board.from_rows(source.rows)
        if options.board is not None and board != drawn:
            raise InputError("the input is a drawn board, which --board contradicts")
        return drawn
    if source.board_size and source.board_size != (board.width, board.height):
        size = "{}x{}".format(*source.board_size)
        raise InputError(f"the scenario is for a {size} map, not {board}; give that map as --board")
    return board


def _with_blocks(board: Board, options: Namespace) -> Board:
    for text in options.block or ():
        if text.strip():
            board = _blaming("--block", _on_squares, board.blocking, text, options.one_based, board)
    return board


def _square(text: str, origin: int, board: Board) -> Square:
    def only(squares: Squares) -> Square:
        if len(squares) != 1:
            raise InputError(f"expected one square, not {quoted(text)}")
        return board.place_one(squares[0], "at")

    return _on_squares(only, text, origin, board)


def _on_squares(use: Callable[[Squares], Result], text: str, origin: int, board: Board) -> Result:
    source = read(tidy(text), origin)
    if len(source.cases) > 1:
        raise InputError(f"expected one list of squares, not {quoted(text)}")
    try:
        return use(source.squares(source.cases[0]))
    except MisplacedError as error:
        raise InputError(source.explain(error, source.cases[0], board)) from None
