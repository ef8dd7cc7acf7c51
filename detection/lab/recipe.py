"""The training data of the shipped weights, made from the training sources of the footage and from the phantom."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from detection.lab import footage
from detection.lab.cutouts import cut_out, worth_cutting
from detection.lab.examples import Example, Label, Labelled, load, read_examples, store
from detection.lab.mining import Teacher, carried, mistaken
from detection.lab.pasting import Cutout, paste_arms
from detection.phantom.labels import Label as Exact
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.phantom.stills import render_still
from detection.results import Pixels
from detection.video import is_picture

# Of each batch. Real hands in many scenes come first. The made-up parts add the chest view, darker skin, hands beside
# a second person's, and the moments just before and after a grip.
SHARES = {
    "clips": 0.2,
    "photos": 0.22,  # Fewer than the clips' frames, but each is another scene.
    "egohands": 0.08,
    "backgrounds": 0.05,
    "pasted": 0.13,
    "stills": 0.07,
    "exercises": 0.04,
}
MINED_SHARES = {"carried": 0.09, "mistaken": 0.12}  # These join in once there is a detector to mine with.
MADE_UP_PX = (384, 256)
PASTED, STILLS = 4000, 2400
EXERCISE_SEEDS, FRAMES_AN_EXERCISE = range(500, 620), 8  # The grasp counter is scored on seeds from 1000.
MIN_VISIBLE = 0.25  # Share of a synthetic hand's landmarks that must show for it to count as a hand.


def prepare(source: Path, data: Path, report: Callable[[str], None]) -> None:
    """Writes a folder for each part of `SHARES` into `data`. Parts that are there already are kept."""
    labelled = footage.model_labelled(source, "train")
    rooms = [pixels for pixels, _ in load(footage.backgrounds(source, test=False))]
    parts = {
        "clips": load(example for example in labelled if not is_picture(example.file)),
        "photos": load(example for example in labelled if is_picture(example.file)),
        "egohands": load(footage.egohands(source, test=False)),
        "backgrounds": ((pixels, ()) for pixels in rooms),
        "pasted": _pasted(_cutouts(data), rooms),
        "stills": stills(rooms),
        "exercises": _exercises(),
    }
    for name, pictures in parts.items():
        if not (data / name / "labels.csv").exists():
            report(name)
            store(pictures, data / name)


def mine(source: Path, data: Path, weights: Path, report: Callable[[str], None]) -> None:
    """Writes a folder for each part of `MINED_SHARES` into `data`, in place of the last round's."""
    teacher = Teacher(weights)
    parts = {
        "carried": carried(footage.model_labelled(source, "train"), teacher),
        "mistaken": mistaken(load(real(data, ("clips", "photos", "egohands", "backgrounds"))), teacher),
    }
    for name, pictures in parts.items():
        report(name)
        store(pictures, data / name)


def real(data: Path, parts: Sequence[str] = ("clips", "photos")) -> list[Example]:
    """Prepared pictures: by default, the model-labelled ones."""
    return [example for part in parts for example in read_examples(data / part / "labels.csv")]


def pools(data: Path) -> list[tuple[list[Labelled], float]]:
    shares = SHARES | {name: share for name, share in MINED_SHARES.items() if (data / name).exists()}
    return [(list(load(read_examples(data / name / "labels.csv"))), share) for name, share in shares.items()]


def _cutouts(data: Path) -> Iterator[Cutout]:
    """From every second picture that has a hand to offer: neighbours in a clip differ little."""
    offering = [example for example in real(data) if any(map(worth_cutting, example.labels))]
    yield from cut_out(load(offering[::2]))


def _pasted(cutouts: Iterator[Cutout], rooms: Sequence[Pixels]) -> Iterator[Labelled]:
    arms = list(cutouts)
    for seed in range(PASTED):
        rng = np.random.default_rng(seed)
        yield paste_arms(_part_of(rooms[seed % len(rooms)], rng), arms, rng)


def stills(rooms: Sequence[Pixels]) -> Iterator[Labelled]:
    """Synthetic arms and objects over photographs that hold no hand."""
    for seed in range(STILLS):
        rng = np.random.default_rng(seed)
        still = render_still(seed, size_px=MADE_UP_PX)
        cover = still.rgba[..., 3].astype(np.float32) / 255
        ground = _part_of(rooms[seed % len(rooms)], rng)
        pixels = cv2.blendLinear(np.ascontiguousarray(still.rgba[..., :3]), ground, cover, 1 - cover)
        yield np.asarray(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.9))), _labels(still.hands)


def _exercises() -> Iterator[Labelled]:
    for seed in EXERCISE_SEEDS:
        scene = Scene(Script.random(seed))
        for frame in np.random.default_rng(seed).choice(len(scene.time_s), FRAMES_AN_EXERCISE):
            pixels, hands = scene.draw(int(frame))
            yield pixels, _labels(hands)


def _labels(hands: Sequence[Exact | None]) -> tuple[Label, ...]:
    return tuple(Label(tuple(h.box), h.side, h.owner, h.holding, h.visible >= MIN_VISIBLE) for h in hands if h)


def _part_of(picture: Pixels, rng: np.random.Generator) -> Pixels:
    height, width = (np.array(picture.shape[:2]) * rng.uniform(0.4, 1)).astype(int)
    top, left = rng.integers(np.subtract(picture.shape[:2], (height, width)) + 1)
    part = picture[top : top + height, left : left + width]
    return np.asarray(cv2.resize(part, MADE_UP_PX, interpolation=cv2.INTER_AREA))
