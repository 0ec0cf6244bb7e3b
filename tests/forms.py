"""Ways to write a list of squares down, and ways that saving or typing changes the text."""

import json
from typing import NamedTuple


def algebraic(x, y):
    return f"{chr(ord('a') + x)}{y + 1}"


def each(template, squares, between="\n"):
    return between.join(template.format(x=x, y=y, i=i) for i, (x, y) in enumerate(squares))


FORMS = {
    "counted": lambda s: f"{len(s)}\n" + each("{x} {y}", s),
    "counted on one line": lambda s: f"{len(s)} " + each("{x} {y}", s, "  "),
    "counted down the page": lambda s: f"{len(s)}\n" + each("{x}\n{y}", s) + "\n0",
    "counted in brackets": lambda s: f"{len(s)}\n" + each("({x}, {y})", s, " "),
    "counted in a spreadsheet": lambda s: f"{len(s)},\n" + each("{x},{y}", s),
    "counted algebraic": lambda s: f"{len(s)} " + " ".join(algebraic(*each) for each in s),
    "spaces": lambda s: each("{x} {y}", s),
    "tabs": lambda s: each("{x}\t{y}", s),
    "commas": lambda s: each("{x},{y}", s),
    "semicolons": lambda s: each("{x};{y}", s),
    "quoted": lambda s: each('"{x}","{y}"', s),
    "floats": lambda s: each("{x}.0,{y}.0", s),
    "savetxt": lambda s: each("{x:.18e} {y:.18e}", s),
    "exponents": lambda s: each("{x:.1E},{y:.2E}", s),
    "title": lambda s: "Knights of the round table\n" + each("{x} {y}", s),
    "Chinese title": lambda s: "骑士聚会\n" + each("{x},{y}", s),
    "header": lambda s: "x,y\n" + each("{x},{y}", s),
    "spaced header": lambda s: "X   Y\n" + each("{x}  {y}", s),
    "header with its own delimiter": lambda s: "y x\n" + each("{y};{x}", s),
    "title and header": lambda s: "Export 2027-01-02;;\nY;X\n" + each("{y};{x}", s),
    "rows and columns": lambda s: "row,col\n" + each("{y},{x}", s),
    "longer names": lambda s: "posY\tposX\n" + each("{y}\t{x}", s),
    "names": lambda s: "name,x,y\n" + each('"Kay, Sir #{i}",{x},{y}', s),
    "pandas": lambda s: ",x,y\n" + each("{i},{x}.0,{y}.0", s),
    "pandas integers": lambda s: ",y,x\n" + each("{i},{y},{x}", s),
    "tuples": repr,
    "brackets": lambda s: each("({x}, {y})", s, " "),
    "NumPy": lambda s: "[" + each("[{x} {y}]", s, "\n ") + "]",
    "joined": lambda s: each("{x},{y}", s, " "),
    "joined and listed": lambda s: each("{x},{y}", s, "; "),
    "spaced and listed": lambda s: each("{x} {y}", s, ", "),
    "JSON": json.dumps,
    "indented JSON": lambda s: json.dumps(s, indent=2),
    "JSON objects": lambda s: json.dumps([{"id": "#1", "y": y, "x": x} for x, y in s], indent=1),
    "JSON lines": lambda s: "\n".join(json.dumps({"x": x, "y": y}) for x, y in s),
    "algebraic": lambda s: " ".join(algebraic(*each) for each in s),
    "algebraic run together": lambda s: "".join(algebraic(*each).upper() for each in s),
    "algebraic down the page": lambda s: "\n".join(algebraic(*each) for each in s),
    "savetxt with a header": lambda s: "# row col\n" + each("{y} {x}", s),
    "pieces": lambda s: "piece;x;y;speed\n" + each("knight;{x};{y};1", s),
    "algebraic list": lambda s: repr([algebraic(*each) for each in s]),
}


def drawn(squares):
    width, height = (max(side) + 1 for side in zip(*squares, strict=True))
    taken = set(squares)
    return "\n".join("".join(".N"[(x, y) in taken] for x in range(width)) for y in range(height))


OTHER_FORMS = {  # these bring a board, and a drawing has no order and no comments
    "scenario": lambda s: "version 1\n" + each("0\ta.map\t26\t26\t{x}\t{y}\t0\t0\t1.5", s),
    "drawing": drawn,
}


class Grid(NamedTuple):
    """A way to write a board's costs down."""

    form: str
    cells: dict  # from each cost that it can hold to its spelling
    separator: str
    legend: str | None = None
    header: str = ""  # with {} for the height, and then the width

    def write(self, costs):
        lines = (self.separator.join(map(self.cells.get, row)) for row in costs)
        return self.header.format(len(costs), len(costs[0])) + "\n".join(lines)


DIGITS = {cost: str(cost) for cost in range(10)}
GRIDS = {
    "drawing": Grid("drawing", {1: ".", 0: "#"}, ""),
    "spaced drawing": Grid("drawing", {1: ".", 0: "#"}, " "),
    "drawing with water": Grid("drawing", {1: ".", 0: "#", 3: "~"}, "", "~=3"),
    "map": Grid("drawing", {1: ".", 0: "@"}, "", None, "type octile\nheight {}\nwidth {}\nmap\n"),
    "spaced costs": Grid("costs", DIGITS | {300: "300"}, " "),
    "CSV costs": Grid("costs", DIGITS | {300: "300"}, ","),
    "tabbed costs": Grid("costs", DIGITS, "\t"),
    "digits": Grid("costs", DIGITS, ""),
    "walls among costs, by a legend": Grid("costs", DIGITS | {0: "#"}, " ", "#=0"),
    "0/1 matrix": Grid("drawing", {1: "0", 0: "1"}, " ", "0=1 1=0"),
    "Tiled layer": Grid("costs", {1: "-1", 0: "17"}, ",", "-1=1 other=0"),
}

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}

CHANGES = {
    "none": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n") + "\n\n",
    "odd spaces": lambda text: text.replace(" ", "\xa0").replace("\n", " \n\u200b"),
    "comments": lambda text: '# 3 "knights, 1 2\n' + text + "\n# 5 5",
    "full width": lambda text: text.translate(FULL_WIDTH),
}
