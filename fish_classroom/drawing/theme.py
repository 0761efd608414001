"""The colours, text sizes and spacings.

Text is INK or MUTED on a light ground, or PAPER on INK: all reach a contrast of 7:1.
Sizes are in units, which are pixels at 1024×768.
"""

INK = "#17324d"
MUTED = "#2c445c"
PAPER = "#ffffff"
CARD = "#fffdf7"
MIST = "#eef7fa"
LINE = "#a9cbd8"
SHADOW = "#9cc6d4"
WATER_TOP = "#e9f8fb"
WATER_BOTTOM = "#c6e9f1"
SAND = "#f6ecd2"

ACCENT = "#ffc53d"
"""Only for "do this next"."""
ACCENT_EDGE = "#c98a00"
CREAM = "#fff6dc"
SUGGESTED = "#1668dc"
"""Only for "do this": the suggestion's mark, the scales' needle and a lesson's arrow."""
GLOW = "#c93a8c"
GLOW_FILL = "#ffe3f1"
"""Behind what a sentence is about, such as the card that has just come."""
LIT = "#1f7f96"
LIT_FILL = "#d8eef3"
"""For charts, and for the field or step in hand."""

SAFE = "#13866a"
GAIN = "#8fe0bd"
SAFE_FILL = "#d9f3e8"
RISKY = "#d9700a"
RISKY_FILL = "#ffdcb3"
KNOWN_FILL = "#ffeeb8"
"""A Go Fish card that is known to be in another player's hand."""
CUTTLEFISH = "#7a45b8"
WRONG_FILL = "#ffe3dc"

Tint = tuple[str, str]
"""A halo's fill and outline."""
LOOK_HERE, KEPT, LOST = (GLOW_FILL, GLOW), (SAFE_FILL, SAFE), (RISKY_FILL, RISKY)

SEATS = ("#ffd3c2", "#bfe9d2", "#dcd2fb", "#ffe79c", "#bde0fb", "#fbcfe6")

SMALLEST = 14
"""Text that does not fit shrinks, but never below this."""
FINE = 16
NOTE = 18
LABEL = 22
BODY = 26
HEADING = 32
TITLE = 42
HUGE = 54
GIANT = 96
"""A timer, read from the last desk."""

HAIR = 2
THIN = 4
SNUG = 6
GAP = 10
WIDE = 16

TARGET = 64
"""The least height and width of a button."""
TOOL_WIDTH = 96
"""Of a small button at the end of the row of moves."""
