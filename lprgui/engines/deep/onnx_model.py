"""Runs one of our ONNX files on one picture."""

from pathlib import Path

import numpy as np
import onnxruntime

from lprgui.errors import InputError
from lprgui.language import phrase


class OnnxModel:
    def __init__(self, path: Path) -> None:
        self._path = path
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # photos are read side by side instead, which scales better
        options.enable_mem_pattern = False  # a pattern is kept for each picture size, and photos have many
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise InputError(path, phrase("this model file is missing or damaged; install lprgui again")) from error

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        """A batch sends the engine to other processes, and a session cannot be pickled."""
        return OnnxModel, (self._path,)

    def __call__(self, picture: np.ndarray) -> list[np.ndarray]:
        """The outputs for a (height, width, 3) uint8 picture."""
        return [output[0] for output in self._session.run(None, {"pixels": picture[None]})]
