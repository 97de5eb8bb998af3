"""Times the import of 200 and of 2,000 small examinations, and finds the peak memory."""

import resource
import tempfile
from functools import partial
from pathlib import Path

from common import gynseg, median_seconds, write_examination


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for number in range(2000):
            write_examination(root / "in" / str(number // 200) / str(number), number, 64, 20)
        times = []
        for source in (root / "in/0", root / "in"):
            times.append(
                median_seconds(partial(gynseg, "import", root / source.name.upper(), source), 1)
            )
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print(f"200: {times[0]:.1f} s; 2,000: {times[1]:.1f} s ({times[1] / times[0]:.1f}x)")
        print(f"Peak memory of one process: {peak:.0f} MB")


if __name__ == "__main__":
    main()
