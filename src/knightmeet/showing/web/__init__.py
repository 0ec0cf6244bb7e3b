"""What a browser shows, on the page and in a lesson. It only draws: every answer comes from here.

reply    a position and its answer, as data for the scripts
lesson   the page for one position, in one file
static/  the scripts; page.js and lesson.js are where the two start
"""

from pathlib import Path

STATIC = Path(__file__).with_name("static")
