"""From a passage of text to its sound, and to the moment at which each word begins."""

import json
import os
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path

import numpy as np
import onnxruntime
from piper.phoneme_ids import phonemes_to_ids
from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.natural.catalogue import CONFIG, GRAPH
from textnext_desktop.speech.passages import CHUNK
from textnext_desktop.speech.playback import Samples

_MOST_THREADS = 4
_PAUSES = ".,;:!?"
_FADE_SECONDS = 0.08
_PEAK = 0.95
# A passage that is all but silent must not be raised to a hiss.
_LEAST_PEAK = 0.05


class Synthesiser:
    """Piper's own class cannot be interrupted, and takes three times as long to load."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(max((os.cpu_count() or 1) // 2, 1), _MOST_THREADS)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Optimising triples the time to load, and makes speech no quicker.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = options.enable_cpu_mem_arena = False
        try:
            self._config = json.loads((folder / CONFIG).read_bytes())
            self.sample_rate: int = self._config["audio"]["sample_rate"]
            self._session = onnxruntime.InferenceSession(
                folder / GRAPH, options, ["CPUExecutionProvider"]
            )
        except Exception:
            raise SpeechError(
                Message(
                    "The natural voice's files are damaged. In Settings, remove it and download it."
                )
            ) from None
        # eSpeak NG cannot open a long path, nor on Windows one with accents.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._phonemiser = EspeakPhonemizer(ESPEAK_DATA_DIR.name)

    def synthesise(
        self, passage: str, rate: int, running: onnxruntime.RunOptions
    ) -> tuple[Samples, list[tuple[int, int]]]:
        """The sound, and for each word its first sample and its place in the passage."""
        if not (phonemes := self._phonemes(passage)):
            return np.zeros(0), []
        # The voices were trained on whole sentences, and swallow an ending that has no pause.
        ending = passage.rstrip("\"'”’»)]")[-1:]
        phonemes += ending if ending and ending in _PAUSES else "."
        ids = phonemes_to_ids(list(phonemes), self._config["phoneme_id_map"])
        usual = self._config["inference"]
        scales = [usual["noise_scale"], usual["length_scale"] * 100 / rate, usual["noise_w"]]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        sound, durations = (each.ravel() for each in self._session.run(None, inputs, running))
        # The first id and each phoneme's are followed by a padding id.
        ends = (np.cumsum(durations) * len(sound) / durations.sum()).astype(int)
        words = [(int(ends[2 * at + 1]), place) for at, place in self._align(passage, phonemes)]
        # After a short text, a voice can fill the last pause with words that nobody wrote.
        last = 2 * (len(phonemes) - 1)
        fade = int(_FADE_SECONDS * self.sample_rate * 100 / rate)
        sound = sound[: min(ends[last + 1], ends[last] + 2 * fade) + fade]
        sound *= np.minimum(np.arange(len(sound), 0, -1) / fade, 1)
        return sound * _PEAK / max(abs(sound).max(), _LEAST_PEAK), words

    def _phonemes(self, text: str) -> str:
        """Without a last pause. eSpeak would also end a sentence after "Dr."."""
        parts = self._phonemiser.phonemize(self._config["espeak"]["voice"], text)
        phonemes = " ".join("".join(part).rstrip(".") for part in parts)
        known = self._config["phoneme_id_map"]
        return "".join(filter(known.__contains__, phonemes)).strip(f"{_PAUSES} ")

    def _align(self, passage: str, phonemes: str) -> list[tuple[int, int]]:
        """Each word's first phoneme, and its place. eSpeak joins some words and expands numbers."""
        words = list(CHUNK.finditer(passage))
        alone = [f"{self._phonemes(word[0])} " for word in words]
        blocks = SequenceMatcher(None, "".join(alone), phonemes, False).get_matching_blocks()
        aligned = []
        for word, start in zip(words, accumulate(map(len, alone), initial=0), strict=False):
            block = next((each for each in blocks if each.a + each.size > start), blocks[-1])
            aligned.append((max(block.b + start - block.a, 0), word.start()))
        return aligned
