"""Renders the clips whose text has changed, and drops those that nothing says. See docs/speech.md."""

import argparse
import sys
from pathlib import Path

import miniaudio

from fish_classroom.language.catalog import LANGUAGES
from fish_classroom.language.clips import PACK, SAMPLE_RATE, Clips
from fish_classroom.resources import LOCALES
from tools.voice.pack import PERSON, record, update
from tools.voice.script import script
from tools.voice.synthesiser import Synthesiser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", nargs="+", default=LANGUAGES, choices=LANGUAGES)
    parser.add_argument("--record", nargs=2, metavar=("PIECE", "FILE"), help="use a person's recording")
    parser.add_argument("--forget", metavar="PIECE", help="take a person's recording out")
    options = parser.parse_args()
    if (options.record or options.forget) and options.lang[1:]:
        parser.error("a recording needs one --lang")
    for language in options.lang:
        if options.record:
            _record(language, options.record[0], Path(options.record[1]))
            continue
        if options.forget:
            record(LOCALES / language, options.forget, None)
        _render(language)


def _record(language: str, piece: str, file: Path) -> None:
    if piece not in script(language):
        raise LookupError(f"Nothing says “{piece}”. The pieces are the keys in the language's voice.json.")
    decoded = miniaudio.decode(file.read_bytes(), nchannels=1, sample_rate=SAMPLE_RATE)
    record(LOCALES / language, piece, decoded.samples)


def _render(language: str) -> None:
    folder, pieces = LOCALES / language, script(language)
    made, dropped = update(folder, pieces, language, Synthesiser().speak)
    print(f"{language}: {made} made, {dropped} dropped, {(folder / PACK).stat().st_size / 1e6:.1f} MB")
    for piece, clip in Clips(folder).index.items():
        if clip.source == PERSON and piece not in pieces:
            print(f"{language}: kept a recording that nothing says any more: {piece}")


try:
    main()
except (OSError, LookupError, miniaudio.DecodeError) as error:
    sys.exit(f"{error}\ndocs/speech.md says what rendering needs.")
