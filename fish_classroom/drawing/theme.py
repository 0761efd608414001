"""The colours. Text is INK or MUTED on a light ground, or PAPER on INK: all reach a contrast of 7:1."""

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
LIT = "#1668dc"
LIT_FILL = "#dcebff"

SAFE = "#13866a"
SAFE_FILL = "#d9f3e8"
TWIN = "#d9700a"
CUTTLEFISH = "#7a45b8"
WRONG_FILL = "#ffe3dc"

SEATS = ("#ffd3c2", "#bfe9d2", "#dcd2fb", "#ffe79c", "#bde0fb", "#fbcfe6")
