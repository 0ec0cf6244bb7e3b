"""The examples in the READMEs, docs and docstrings."""

import doctest
import importlib
import os
import pkgutil
import re
import tomllib
from pathlib import Path

import pytest

import knightmeet
from knightmeet.model import limits

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMANDS = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]


def test_python_examples():
    modules = pkgutil.walk_packages(knightmeet.__path__, "knightmeet.")
    in_code = [doctest.testmod(importlib.import_module(module.name)) for module in modules]
    in_pages = [doctest.testfile(str(page), False, encoding="utf-8") for page in PAGES]
    for results in (in_code, in_pages):
        assert sum(result.attempted for result in results) > 0
        assert sum(result.failed for result in results) == 0


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a Unix shell")
@pytest.mark.parametrize(("line", "output"), COMMANDS, ids=[line for line, _ in COMMANDS])
def test_shell_examples(line, output, shell):
    done = shell(line)
    has_failed = any(word in output for word in ("impossible", "wrong: "))
    assert (done.stdout, done.returncode) == (output, int(has_failed))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text("utf-8")):
        path, _, anchor = target.partition("#")
        other = page.parent / path if path else page
        assert other.exists(), target
        assert not anchor or anchor in anchors(other), target


def test_the_manual_lists_every_limit():
    manual = (ROOT / "docs/command.md").read_text("utf-8").partition("## Limits")[2]
    defined = [f"{each.most:,}" for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert re.findall(r"\| ([0-9,]+) \|", manual) == defined


def test_the_description_for_a_package_index_has_no_relative_link():
    readme = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["readme"]
    assert not re.search(r"\]\((?!https:)|<img", (ROOT / readme).read_text("utf-8"))
