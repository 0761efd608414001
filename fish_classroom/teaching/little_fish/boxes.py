"""What a box is called, and the chances of its die."""

from fish_classroom.games.little_fish.box import DIE_SIDES, READY_BOXES, Box
from fish_classroom.language.message import Message
from fish_classroom.language.names import cards
from fish_classroom.teaching.guidance.chance import Chance

OWN = "own"


def box_id(box: Box) -> str:
    return next((id for id, ready in READY_BOXES.items() if ready == box), OWN)


def box_name(box: Box) -> Message:
    return Message(f"box.name.{box_id(box)}")


def box_label(box: Box) -> Message:
    """With its number of cards."""
    return Message("box.label", name=box_name(box), cards=cards(len(box.deck)))


def call_chance(box: Box, count: int) -> Chance:
    return Chance.out_of(box.winning_faces(count), DIE_SIDES)
