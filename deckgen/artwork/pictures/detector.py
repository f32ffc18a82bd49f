"""Runs one of the face detectors that OpenCV ships over a grey picture."""

import math
import threading
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Hits = NDArray[np.float64]  # a row for each: x, y, size

_IMPORTING = threading.Lock()  # OpenCV swaps its module as it loads, past Python's own lock
_detectors = threading.local()  # a detector cannot serve two threads at once


def detect(
    judge: str, grey: Image.Image, angle: float, step: float, smallest: int, largest: int
) -> Hits:
    """Every window that passes, with the picture turned by `angle`, back in its own pixels."""
    turned = np.asarray(grey.rotate(angle, Image.Resampling.BILINEAR))
    found = _detector(judge).detectMultiScale(
        turned, step, 0, minSize=(smallest, smallest), maxSize=(largest, largest)
    )
    left, top, size, _ = np.array(sorted(map(tuple, found)), float).reshape(-1, 4).T
    middle = complex(*grey.size) / 2
    at = (left + size / 2 + 1j * (top + size / 2) - middle) * np.exp(1j * math.radians(angle))
    return np.column_stack([(at + middle).real, (at + middle).imag, size])


def _detector(judge: str) -> Any:
    if not hasattr(_detectors, judge):
        with _IMPORTING:
            import cv2  # slow to load, and only photos need it

        cv2.setNumThreads(1)  # photos are already shared out among the cores
        # Read here, as OpenCV cannot open a path with accents on Windows.
        model = (files("cv2.data") / f"haarcascade_{judge}.xml").read_text("utf-8")
        storage = cv2.FileStorage(model, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        detector = cv2.CascadeClassifier()
        detector.read(storage.getFirstTopLevelNode())
        setattr(_detectors, judge, detector)
    return getattr(_detectors, judge)
