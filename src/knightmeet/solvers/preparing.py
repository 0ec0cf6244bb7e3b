"""All the one-time work that a question about a travel may need."""

from ..model.ground import Ground
from ..model.pieces import NAMED
from ..travel import compiled
from ..travel.base import Travel
from ..travel.search import Search
from .collision_free import flow, solver  # noqa: F401
from .landmarks import bounds, candidates  # noqa: F401
from .open_board import solver as open_board  # noqa: F401


def prepare(travel: Travel) -> None:
    compiled.load()
    travel.prepare()
    bounds.prepare()
    flow.plan(Search(Ground.open(2, 1), NAMED["wazir"]), [(0, 0)], (1, 0))
