"""The public footage that the shipped weights come from, and its one split, by source."""

from pathlib import Path

from detection.lab.examples import Example, read_examples

LABELS = Path(__file__).with_name("labels")  # Model-labelled, by looking at the frames.
EGOHANDS_TEST_VIDEO = "CARDS_OFFICE_S_B"
EGOHANDS_TEST_ROOM = "OFFICE"  # The room's other videos are left unused.
TEST_BACKGROUNDS = "lab-flat"


def model_labelled(footage: Path, split: str) -> list[Example]:
    return read_examples(LABELS / f"{split}.csv", footage)


def egohands(footage: Path, *, test: bool) -> list[Example]:
    folder = footage / "labelled" / "egohands"
    labelled = {example.file: example for example in read_examples(folder / "boxes.csv")}
    return [
        labelled.get(file, Example(file, 0, ()))
        for file in sorted(folder.glob("*.jpg"))
        if (EGOHANDS_TEST_VIDEO in file.name if test else EGOHANDS_TEST_ROOM not in file.name)
    ]


def backgrounds(footage: Path, *, test: bool) -> list[Example]:
    files = sorted(footage.glob("backgrounds/*/*"))
    return [Example(file, 0, ()) for file in files if (file.parent.name == TEST_BACKGROUNDS) == test]
