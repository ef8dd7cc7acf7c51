import pytest

from detection.lab import footage as split
from detection.lab.examples import Example, Label, read_examples, write_examples
from detection.results import Owner, Side

TEST_SOURCES = {"hoi4d", "egoengine", "holoassist", "egocentric-homes"}
VALIDATION_SOURCES = {"taco", "dwm", "aina"}


def test_examples_read_back_as_written(tmp_path):
    hands = Label((1, 2, 3, 4), Side.LEFT, Owner.WEARER, holding=False), Label((5, 6, 7, 8), clear=False)
    examples = [Example(tmp_path / "a.mp4", 7, hands), Example(tmp_path / "empty.jpg", 0, ())]
    write_examples(examples, tmp_path / "labels.csv")
    assert read_examples(tmp_path / "labels.csv") == examples


def test_a_bad_line_is_named(tmp_path):
    (tmp_path / "labels.csv").write_text("file,side,owner,x1,y1,x2,y2\na.jpg,left,,1,2,3,4\nb.jpg,lfet,,1,2,3,4\n")
    with pytest.raises(ValueError, match=r"line 3.*lfet"):
        read_examples(tmp_path / "labels.csv")


def test_the_labels_keep_to_the_split(tmp_path):
    train, validation, test = (
        {example.file.parent.name for example in split.model_labelled(tmp_path, part)}
        for part in ("train", "validation", "test")
    )
    assert (test, validation) == (TEST_SOURCES, VALIDATION_SOURCES)
    assert not train & (test | validation | {split.TEST_BACKGROUNDS, "egohands"})


def test_nothing_from_the_test_rooms_is_trained_on(footage):
    training = split.egohands(footage, test=False) + split.backgrounds(footage, test=False)
    assert len(training) > 400
    assert not [each for each in training if "OFFICE" in each.file.name or "lab-flat" in each.file.parts]
    assert len(split.egohands(footage, test=True)) == 100
