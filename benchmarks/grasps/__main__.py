from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import grasps
from benchmarks.grasps import clips, fit, phantom, tumbler
from benchmarks.grasps.bench import Bench
from detection.hands.detect import WEIGHTS


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.grasps", description=grasps.__doc__)
    parser.add_argument("set", choices=[*clips.SPLITS, "phantom", "smoothness", "tumbler", "fit"])
    parser.add_argument("--seeds", type=int, nargs=2, default=phantom.TEST_SEEDS, metavar=("FIRST", "COUNT"))
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep videos and observations here, and reuse them")
    options = parser.parse_args()

    with TemporaryDirectory() as scratch:
        bench = Bench(options.keep or Path(scratch), options.weights)
        if options.set == "phantom":
            phantom.count(bench, range(options.seeds[0], sum(options.seeds)))
        elif options.set == "smoothness":
            phantom.order_by_smoothness(bench, options.seeds[0])
        elif options.set == "tumbler":
            tumbler.count(bench)
        elif options.set == "fit":
            fit.refit(bench)
        else:
            clips.count(bench, options.set)


main()
