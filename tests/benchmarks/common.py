"""What the benchmarks share: timing, and DICOM examinations to read."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from pydicom import Dataset
from pydicom.dataset import FileMetaDataset
from pydicom.uid import ExplicitVRLittleEndian, MRImageStorage, generate_uid


def gynseg(*arguments: object) -> bytes:
    command = [f"{sys.argv[1]}/gynseg", *map(str, arguments), "--json"]
    return subprocess.check_output(command, stderr=subprocess.DEVNULL)


def median_seconds(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def write_examination(folder: Path, number: int, size: int, slices: int) -> None:
    """A T2, and DWI at two b-values and an ADC on a grid of half the size."""
    random = np.random.default_rng(number)
    data = Dataset()
    data.file_meta = FileMetaDataset()
    data.file_meta.TransferSyntaxUID = ExplicitVRLittleEndian
    data.SOPClassUID, data.Modality, data.PatientID = MRImageStorage, "MR", f"BENCH{number}"
    data.StudyInstanceUID, data.FrameOfReferenceUID = generate_uid(), generate_uid()
    data.ImageOrientationPatient = [1, 0, 0, 0, 1, 0]
    data.SamplesPerPixel, data.PhotometricInterpretation = 1, "MONOCHROME2"
    data.BitsAllocated, data.BitsStored, data.HighBit, data.PixelRepresentation = 16, 12, 11, 0
    for name, side, b_values in (
        ("t2", size, [0]),
        ("dwi", size // 2, [0, 1000]),
        ("adc", size // 2, [0]),
    ):
        (folder / name).mkdir(parents=True)
        data.SeriesInstanceUID, data.SeriesDescription = generate_uid(), name
        data.Rows = data.Columns = side
        data.PixelSpacing = [256 / side] * 2
        for index in range(slices * len(b_values)):
            data.SOPInstanceUID, data.InstanceNumber = generate_uid(), index + 1
            data.DiffusionBValue = b_values[index // slices]
            data.ImagePositionPatient = [0, 0, 4 * (index % slices)]
            data.PixelData = random.integers(0, 900, (side, side), dtype=np.uint16).tobytes()
            data.save_as(folder / name / f"{index}.dcm", enforce_file_format=True)
