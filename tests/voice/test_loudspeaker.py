"""Real sound, into the null sink of a PulseAudio server of our own."""

import gc
import subprocess
import sys
from array import array

import pytest

from fish_classroom.language.clips import SAMPLE_RATE, Clips, Sound
from fish_classroom.language.message import Message
from fish_classroom.ui.shell import loudspeaker
from fish_classroom.ui.shell.loudspeaker import Cue, Loudspeaker, mixed
from fish_classroom.ui.shell.voice import clips_of, cues_for
from tools.voice.null_sink import NullSink, is_installed, wait_until


@pytest.fixture
def sink():
    if not is_installed():
        pytest.skip("needs pulseaudio and parec")
    # The windows of earlier tests must not be collected by a sound thread.
    gc.collect()
    with NullSink() as sink:
        yield sink


@pytest.fixture
def speaker(sink, monkeypatch):
    monkeypatch.setattr(loudspeaker, "IDLE_SECONDS", 0.3)
    speaker = Loudspeaker()
    yield speaker
    speaker.close()


@pytest.fixture
def sentence():
    return cues_for([Message("spoken.see_numbers")], clips_of("uk"), "uk")


def loudness_by_tenths(samples):
    """How the sound's energy is spread. A gap in the playing does not change it."""
    sizes = sorted(abs(sample) for sample in samples if abs(sample) > 500)
    return [len(sizes), *(sizes[len(sizes) * tenth // 10] for tenth in range(1, 10))]


def test_what_comes_out_is_the_clip_and_the_device_is_then_closed(sink, speaker, sentence):
    speaker.play(sentence)
    wait_until(lambda: speaker.is_open)
    wait_until(lambda: not speaker.is_open)
    assert loudness_by_tenths(sink.heard) == pytest.approx(loudness_by_tenths(mixed(sentence)), rel=0.1)


def test_a_device_that_is_lost_in_mid_sentence_is_given_up(sink, speaker, sentence):
    speaker.play(sentence)
    wait_until(lambda: any(sink.heard))
    sink.unplug()
    wait_until(lambda: not speaker.is_open)
    speaker.play(sentence)
    wait_until(lambda: not speaker.is_working)
    assert not speaker.is_open


def test_a_sound_lies_under_the_words_and_a_lost_pack_is_silence(sentence, tmp_path):
    words, both = mixed(sentence), mixed([Cue(0, clips_of("uk"), Sound.FLIP), *sentence])
    assert both != words
    assert both[SAMPLE_RATE // 2 :] == words[SAMPLE_RATE // 2 :]
    lost = Clips(tmp_path)
    lost.index = clips_of("uk").index
    assert mixed([Cue(0, lost, Sound.FLIP)]) == array("h")


def test_the_start_does_not_load_the_sound_library():
    code = "import sys, fish_classroom.ui.launch; print('miniaudio' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
