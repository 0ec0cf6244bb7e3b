"""A meeting as text or as a picture.

notation  how squares and numbers are written
question  a puzzle's title and rules, in words
scene     what is shown, worked out apart from how it is drawn
palette   the colours and figures that pictures and the page share
table     the board as text
picture   a picture on the caller's axes, as bytes, or in a file
drawing   a picture's frame, pieces, routes and key
backdrop  what lies under the pieces
sizes     how large a picture's board and text are, in the space that it has
web/      what a browser shows, on the page and in a lesson
"""
