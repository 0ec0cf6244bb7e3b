"""The page's server. What the browser shows is in `showing/web/`, since a lesson shows it too.

position      what is on the page's board, and the problem that it poses
address       the one reader of the page's address
command_line  the command that gives the same answer
server        serves it all, to this machine only
static/       the editor's scripts, which start in page.js; address.js writes the address
"""
