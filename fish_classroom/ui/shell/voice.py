"""What is said aloud, and when. It knows each clip's length, so it never has to ask the device."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from fish_classroom.language.clips import Clips, Sound
from fish_classroom.language.message import Argument, Message
from fish_classroom.language.spoken import pieces
from fish_classroom.resources import LOCALES
from fish_classroom.ui.shell.loudspeaker import Cue, Output
from fish_classroom.ui.shell.scene import Scene, Speech, Target

REST_SECONDS = 0.6
"""So long the pointer rests on a button before its name is said."""
_AT_A_COMMA, _AT_A_FULL_STOP = 0.12, 0.3


@cache
def clips_of(language: str) -> Clips:
    return Clips(LOCALES / language)


def cues_for(words: Sequence[Argument], clips: Clips, language: str, start: float = 0) -> list[Cue]:
    """A piece with no clip is left out."""
    cues = []
    for piece in pieces_of(words, language):
        if clip := clips.index.get(piece):
            cues.append(Cue(start, clips, piece))
            start += clip.milliseconds / 1000 + (_AT_A_COMMA if piece.endswith(",") else _AT_A_FULL_STOP)
    return cues


def pieces_of(words: Sequence[Argument], language: str) -> list[str]:
    return [piece for each in words for piece in pieces(each, language)]


def can_be_named(target: Target, scene: Scene) -> bool:
    """In a secret hand, whatever names a card or a move would give it away."""
    name = target.name
    is_plain = isinstance(name, Message) and name.id.startswith("ui.")
    return name != "" and (is_plain or not scene.speech.is_secret)


class Voice:
    def __init__(self, output: Output, clock: Callable[[], float]) -> None:
        self._output = output
        self._clock = clock
        self._language = ""
        """Empty while it is silent."""
        self._speech = Speech()
        self._screen: Hashable = None
        self._ringed: str | None = None
        self._ends = 0.0
        self._rested: Target | None = None
        self._rested_at = 0.0

    @property
    def seconds_left(self) -> float:
        """The time until the guide's sentences end, with the device's lead-in. Button names do not count."""
        return max(0, self._ends - self._clock()) if self._output.is_working else 0

    @property
    def name_due_in(self) -> float | None:
        """A resting pointer lets the guide finish."""
        if not self._rested:
            return None
        return max(self._rested_at + REST_SECONDS - self._clock(), self.seconds_left)

    def follow(self, scene: Scene, screen: Hashable, is_on: bool) -> None:
        """Says what is new in this scene."""
        old, new = self._speech, scene.speech
        language = scene.language if is_on else ""
        is_afresh = (language, screen) != (self._language, self._screen)
        sound = new.sound if new.moment != old.moment and screen == self._screen else None
        has_grown = new.moment == old.moment and new.words[: len(old.words)] == old.words and not is_afresh
        self._speech, self._language, self._screen = new, language, screen
        if has_grown:
            self._add(new.words[len(old.words) :])
        elif is_afresh or sound or new.words != old.words:
            self._say(new.words[new.first :], sound)
        ringed = scene.targets.get(scene.focus or "")
        if ringed and ringed.id != self._ringed and new == old and not is_afresh:
            self._name(ringed, scene)
        self._ringed, self._rested = scene.focus, None

    def repeat(self) -> None:
        self._say(self._speech.words)

    def rest_on(self, target: Target | None, scene: Scene) -> None:
        is_named = target and self._language and can_be_named(target, scene)
        self._rested, self._rested_at = target if is_named else None, self._clock()

    def tick(self, scene: Scene) -> None:
        if self._rested and not self.name_due_in:
            self._name(self._rested, scene)
            self._rested = None

    def _name(self, target: Target, scene: Scene) -> None:
        if self._language and can_be_named(target, scene):
            self._say((target.name,))
            self._ends = 0

    def _say(self, words: Sequence[Argument], sound: Sound | None = None) -> None:
        cues = self._cues(words, 0)
        lead_in = self._output.lead_in_left if cues else 0
        self._ends = self._clock() + lead_in + _length(cues)
        if sound and self._language and sound in (clips := clips_of(self._language)).index:
            cues.insert(0, Cue(0, clips, sound))
        self._output.play(cues)

    def _add(self, words: Sequence[Argument]) -> None:
        """Advice comes when the count is done, and waits its turn."""
        left = self.seconds_left
        if cues := self._cues(words, _AT_A_FULL_STOP if left else 0):
            self._ends = self._clock() + max(left, self._output.lead_in_left) + _length(cues)
            self._output.play(cues, after_the_rest=True)

    def _cues(self, words: Sequence[Argument], start: float) -> list[Cue]:
        language = self._language
        return cues_for(words, clips_of(language), language, start) if language and words else []


def _length(cues: Sequence[Cue]) -> float:
    return max((cue.seconds + cue.clips.index[cue.key].milliseconds / 1000 for cue in cues), default=0)
