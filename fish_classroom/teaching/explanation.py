"""Tells a position, its odds and the advice: as data, or in words."""

from fish_classroom.games.fields import Json
from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Level, P, V
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names, player_name
from fish_classroom.teaching.guidance.presenter import game_title
from fish_classroom.teaching.guidance.steps import Sight
from fish_classroom.teaching.registry import presenter_of


def as_data(match: Match[P, C, V], language: str, level: Level) -> Json:
    game, position = match.game, match.position
    data: Json = {
        "turn": None if match.over else position.turn,
        "over": match.over,
        "scores": list(position.scores),
        "winners": list(position.winners),
        "legal": [game.write_move(choice) for choice in match.legal],
        "odds": None,
        "advice": None,
    }
    if not match.over:
        why = presenter_of(game).coach.advice(match.view, _names(match), level).sentences
        data["odds"] = game.odds_json(match.view)
        move = game.write_move(game.advised(match.view, level))
        data["advice"] = {
            "move": move,
            "why": _paragraph(why, language),
            "misses": False,
            **game.advice_json(match.view, level),
        }
    return data


def in_words(match: Match[P, C, V], language: str, level: Level) -> str:
    presenter, names, position = presenter_of(match.game), _names(match), match.position
    scores = tuple(
        Message("record.score_of", name=name, score=score)
        for name, score in zip(names, position.scores, strict=True)
    )
    lines = [Message("record.heading", game=game_title(match.game), scores=scores)]
    if match.over:
        lines += presenter.narrate(match.latest[-1], names, Sight()).sentences
    else:
        lines += (
            Message("table.turn_of", name=names[position.turn]),
            *presenter.coach.position(match.view, names),
            *presenter.coach.odds(match.view, names, level),
            *presenter.coach.advice(match.view, names, level).sentences,
        )
    return "\n".join(translate(line, language) for line in lines)


def _names(match: Match[P, C, V]) -> Names:
    return [player_name(name, seat) for seat, name in enumerate(match.deal.players)]


def _paragraph(sentences: Sentences, language: str) -> str:
    return " ".join(translate(sentence, language) for sentence in sentences)
