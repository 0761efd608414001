"""What a child must know to begin and end Little Fish with paper cards."""

from fish_classroom.language.message import Message
from fish_classroom.teaching.paper_game import PicturePage

PAPER_PAGES = (
    PicturePage("shuffle", (Message("paper.little_fish.gather"), Message("paper.little_fish.shuffle"))),
    PicturePage("first_player", (Message("paper.little_fish.youngest"), Message("paper.next_player"))),
    PicturePage("flip", (Message("paper.little_fish.flip"),)),
    PicturePage("stop", (Message("paper.little_fish.stop"), Message("paper.little_fish.catch"))),
    PicturePage("twin", (Message("paper.little_fish.twins"), Message("paper.little_fish.spared"))),
    PicturePage("steal_call", (Message("paper.little_fish.cuttlefish"), Message("paper.little_fish.call"))),
    PicturePage("steal_won", (Message("paper.little_fish.won"), Message("paper.little_fish.blind"))),
    PicturePage("steal_minus", (Message("paper.little_fish.missed"), Message("paper.little_fish.minus"))),
    PicturePage("round_score", (Message("paper.little_fish.deck_ends"), Message("paper.little_fish.best"))),
    PicturePage("write_down", (Message("paper.little_fish.add"), Message("paper.little_fish.write"))),
    PicturePage("next_round", (Message("paper.little_fish.again"), Message("paper.little_fish.fewest"))),
    PicturePage("game_end", (Message("paper.little_fish.target"), Message("paper.little_fish.winner"))),
)
