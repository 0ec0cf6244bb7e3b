"""The page in the browser, which only draws: every answer comes from the library.

position  what is on the board, as the page's address spells it
reply     all that the page shows for a position
server    serves the two, to this machine only
static/   the page itself
"""
