"""What a child must know to begin and end Go Fish with paper cards."""

from fish_classroom.language.message import Message
from fish_classroom.teaching.paper_game import PicturePage

PAPER_PAGES = (
    PicturePage("deal", (Message("paper.go_fish.deal"), Message("paper.go_fish.pond"))),
    PicturePage(
        "first_player",
        (Message("rules.go_fish.first_player.first"), Message("paper.next_player")),
    ),
    PicturePage("ask", (Message("paper.go_fish.ask"), Message("paper.go_fish.hold"))),
    PicturePage("give_all", (Message("paper.go_fish.give"), Message("paper.go_fish.honest"))),
    PicturePage("go_fish", (Message("paper.go_fish.none"), Message("rules.go_fish.go_fish.second"))),
    PicturePage("given_set", (Message("paper.go_fish.set"), Message("paper.go_fish.again"))),
    PicturePage("given_no_set", (Message("paper.go_fish.no_set"), Message("paper.go_fish.keep"))),
    PicturePage("empty_own_turn", (Message("paper.go_fish.empty_hand"),)),
    PicturePage("empty_pond", (Message("paper.go_fish.empty_pond"), Message("paper.go_fish.sit_out"))),
    PicturePage("game_end", (Message("paper.go_fish.end"), Message("paper.go_fish.winner"))),
)
