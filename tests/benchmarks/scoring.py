"""Times `gynseg compare`, as a whole process, beside SimpleITK's reader and MedPy in memory."""

import json
import tempfile
from pathlib import Path

import numpy as np
import SimpleITK as sitk
from common import gynseg, median_seconds
from medpy.metric import binary

SPACING = (0.5, 0.5, 4.0)


def score_with_medpy(paths: list[Path]) -> dict[str, float]:
    truth, other = (sitk.GetArrayFromImage(sitk.ReadImage(path)) for path in paths)
    scores = {"dice": binary.dc(other, truth), "jaccard": binary.jc(other, truth)}
    for name in ("assd", "hd", "hd95"):
        scores[name] = getattr(binary, name)(other, truth, SPACING[::-1])
    return scores


def compare(folder: Path, size: int, slices: int) -> None:
    z, y, x = np.ogrid[-1 : 1 : slices * 1j, -1 : 1 : size * 1j, -1 : 1 : size * 1j]
    paths = [folder / "truth.nii.gz", folder / "other.nii.gz"]
    for path, shift in zip(paths, (0, 0.04)):
        image = sitk.GetImageFromArray(((x - shift) ** 2 + 2 * y**2 + z**2 / 3 < 0.08).astype("u1"))
        image.SetSpacing(SPACING)
        sitk.WriteImage(image, path)
    found = json.loads(gynseg("compare", *paths))
    assert all(abs(found[name] - value) < 1e-9 for name, value in score_with_medpy(paths).items())
    ours = median_seconds(lambda: gynseg("compare", *paths))
    peer = median_seconds(lambda: score_with_medpy(paths), 1)
    print(f"{size}x{size}x{slices}: gynseg {ours:.3f} s; MedPy {peer:.3f} s ({peer / ours:.1f}x)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare(Path(name), 160, 20)
        compare(Path(name), 512, 24)
