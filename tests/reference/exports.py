"""Reads each export format with independent readers, and compares it voxel for voxel.

Usage: exports.py BIN_DIR
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import highdicom
import numpy as np
import pydicom
import SimpleITK as sitk
from PIL import Image
from skimage.draw import polygon2mask


def make_case(folder: Path) -> tuple[sitk.Image, np.ndarray]:
    random = np.random.default_rng(0)
    mask = (random.random((7, 37, 23)) < 0.6).astype(np.uint8)
    mask[3] = 0
    images = [
        sitk.GetImageFromArray(a) for a in (random.integers(-900, 900, mask.shape, np.int16), mask)
    ]
    for image, name in zip(images, ("t2", "mask")):
        image.SetSpacing((0.7, 1.1, 3.3))
        image.SetOrigin((-80.5, 12.25, 33))
        image.SetDirection(sitk.Euler3DTransform((0, 0, 0), 0.3, -0.2, 0.5).GetMatrix())
        sitk.WriteImage(image, folder / f"{name}.nrrd")
    (folder / "manifest.csv").write_text("case,T2,mask\na,t2.nrrd,mask.nrrd\n")
    return images[0], mask


def on_grid(image: sitk.Image, grid: sitk.Image) -> np.ndarray:
    return sitk.GetArrayFromImage(sitk.Resample(image, grid, interpolator=sitk.sitkNearestNeighbor))


def read_series(folder: Path) -> sitk.Image:
    return sitk.ReadImage(sitk.ImageSeriesReader.GetGDCMSeriesFileNames(str(folder)))


def read_contours(path: Path, grid: sitk.Image) -> np.ndarray:
    mask = np.zeros(grid.GetSize()[::-1], bool)
    for contour in pydicom.dcmread(path).ROIContourSequence[0].ContourSequence:
        points = np.array(contour.ContourData, float).reshape(-1, 3)
        indices = np.array([grid.TransformPhysicalPointToContinuousIndex(p) for p in points])
        mask[round(indices[0, 2])] ^= polygon2mask(mask.shape[1:], indices[:, 1::-1])
    return mask


def read_seg_by_position(path: Path, grid: sitk.Image) -> np.ndarray:
    seg = pydicom.dcmread(path)
    mask = np.zeros(grid.GetSize()[::-1], np.uint8)
    for frame, groups in zip(seg.pixel_array, seg.PerFrameFunctionalGroupsSequence):
        position = [float(v) for v in groups.PlanePositionSequence[0].ImagePositionPatient]
        x, y, z = grid.TransformPhysicalPointToIndex(position)
        assert x == y == 0
        mask[z] = frame
    return mask


def read_seg_by_reference(folder: Path) -> np.ndarray:
    uids = [pydicom.dcmread(path).SOPInstanceUID for path in sorted((folder / "T2").iterdir())]
    return highdicom.seg.segread(folder / "seg.dcm").get_pixels_by_source_instance(uids)[..., 0]


def check(root: Path) -> None:
    grid, mask = make_case(root)
    program = Path(sys.argv[1]) / "gynseg"
    subprocess.run([program, "import", root / "study", root / "manifest.csv"], check=True)
    for form in ("nifti", "nrrd", "png", "dicom-seg", "rtstruct", "nnunet"):
        subprocess.run(
            [program, "export", root / "study", "--format", form, "--out", root / form], check=True
        )
    masks = {
        "nifti": on_grid(sitk.ReadImage(root / "nifti/a/mask.nii.gz"), grid),
        "nrrd": on_grid(sitk.ReadImage(root / "nrrd/a/mask.nrrd"), grid),
        "nnunet": on_grid(sitk.ReadImage(root / "nnunet/labelsTr/a.nii.gz"), grid),
        "png": np.array([Image.open(path) for path in sorted(root.glob("png/a/mask/*"))]) > 0,
        "dicom-seg, pydicom": read_seg_by_position(root / "dicom-seg/a/seg.dcm", grid),
        "dicom-seg, highdicom": read_seg_by_reference(root / "dicom-seg/a"),
        "rtstruct": read_contours(root / "rtstruct/a/rtstruct.dcm", grid),
    }
    for name, found in masks.items():
        assert np.array_equal(found, mask), name
    for image in (sitk.ReadImage(root / "nifti/a/T2.nii.gz"), read_series(root / "dicom-seg/a/T2")):
        assert np.array_equal(on_grid(image, grid), sitk.GetArrayFromImage(grid))
    print(f"{len(masks)} readings of the mask and 2 of the image are exact.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check(Path(name))
