"""The page in the browser, which only draws: every answer comes from the library.

position      what is on the board, as the page's address writes it
command_line  the command that gives the same answer
reply         all that the page shows for a position
server        serves it, to this machine only
static/       the page itself
"""
