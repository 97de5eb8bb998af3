"""Times `gynseg inspect`, as a whole process, beside SimpleITK's series reader in memory."""

import os
import tempfile
from pathlib import Path

import SimpleITK as sitk
from common import gynseg, median_seconds, write_examination

PELVIC = Path(__file__).parents[2] / "build/data/pelvic-mr"


def read_with_simpleitk(root: Path) -> None:
    for folder, _, _ in os.walk(root):
        for series in sitk.ImageSeriesReader.GetGDCMSeriesIDs(folder):
            sitk.ReadImage(sitk.ImageSeriesReader.GetGDCMSeriesFileNames(folder, series))


def compare(name: str, root: Path) -> None:
    ours = median_seconds(lambda: gynseg("inspect", root))
    peer = median_seconds(lambda: read_with_simpleitk(root))
    print(f"{name}: gynseg {ours:.3f} s; SimpleITK {peer:.3f} s ({peer / ours:.1f}x)", flush=True)


def main() -> None:
    sitk.ProcessObject.SetGlobalWarningDisplay(False)
    for study in sorted(PELVIC.glob("ProstateX-*")):  # unpacked by the tests, where the data is
        compare(study.name, study)
    for count, size in ((1, 256), (20, 256), (20, 512)):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                write_examination(Path(folder) / str(number), number, size, 24)
            compare(f"{count} generated, {size}x{size}x24", Path(folder))


if __name__ == "__main__":
    main()
