"""Real sound, into the null sink of a PulseAudio server of our own."""

import gc
import subprocess
import sys
from array import array
from contextlib import closing

import miniaudio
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


@pytest.fixture(params=["as installed", "as before 1.73"])
def any_miniaudio(request, monkeypatch):
    """The installed miniaudio, and the same with the `close` of the Linux stick's 1.70."""

    def close_and_leave_the_context(device):
        device.stop()
        if device._device is not None:
            miniaudio.lib.ma_device_uninit(device._device)
            device._device = None

    if request.param == "as before 1.73":
        monkeypatch.setattr(miniaudio.AbstractDevice, "close", close_and_leave_the_context)


def pactl(*words):
    return subprocess.check_output(["pactl", *words], text=True)


def open_and_close():
    """Returns whether the device could be opened."""
    with closing(Loudspeaker()) as speaker:
        speaker.play([Cue(0, clips_of("uk"), Sound.FLIP)])
        wait_until(lambda: speaker.is_open or not speaker.is_working)
        return speaker.is_open


def test_more_openings_than_the_server_has_connections_leave_none_behind(any_miniaudio, sink):
    for opening in range(70):
        assert open_and_close(), opening
    wait_until(lambda: "Fish Classroom" not in pactl("list", "clients"))


def test_a_server_with_no_output_is_left_with_no_connection(any_miniaudio, sink):
    pactl("unload-module", "module-null-sink")
    for _ in range(70):
        assert not open_and_close()
    wait_until(lambda: "Fish Classroom" not in pactl("list", "clients"))


def test_a_device_that_opens_and_does_not_start_leaves_no_connection(any_miniaudio, sink, monkeypatch):
    def refuse(device, feed):
        raise miniaudio.MiniaudioError("failed to start audio device")

    monkeypatch.setattr(miniaudio.PlaybackDevice, "start", refuse)
    assert not open_and_close()
    wait_until(lambda: "Fish Classroom" not in pactl("list", "clients"))


def test_silence_leads_in_after_each_opening_and_not_while_the_device_is_open(monkeypatch, sentence):
    """The test is the device here, so that it can count the samples."""
    feeds = []

    class Device:
        running = True

        def __init__(self, **_):
            pass

        def start(self, feed):
            feeds.append(feed)

        def close(self):
            pass

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(miniaudio, "get_enabled_backends", lambda: {miniaudio.Backend.WASAPI})
    speaker, words, tenth = Loudspeaker(), mixed(sentence).tobytes(), SAMPLE_RATE // 10
    for _ in range(2):
        assert speaker.lead_in_left == pytest.approx(0.3)
        speaker._obey(sentence, after_the_rest=False)
        assert not any(feeds[-1].send(tenth))
        # A sentence that cuts in during the lead-in neither shortens it nor starts it again.
        speaker._obey(sentence, after_the_rest=False)
        assert speaker.lead_in_left == pytest.approx(0.2)
        assert feeds[-1].send(2 * tenth + len(words) // 2) == bytes(2 * 2 * tenth) + words
        assert speaker.lead_in_left == 0
        speaker._obey(sentence, after_the_rest=False)
        assert feeds[-1].send(len(words) // 2) == words
        speaker._shut()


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
