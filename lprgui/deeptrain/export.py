"""Writes trained networks as 8-bit ONNX files, which are a quarter of the size and run more than twice as fast."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from safetensors.torch import load_file
from torch import Tensor, nn

from lprgui.deeptrain import views
from lprgui.deeptrain.crops import PlateCrops, RenderedCrops, real_crops
from lprgui.deeptrain.data import CROP_SETS, SCENE_SETS, load_photos
from lprgui.deeptrain.faces import FaceMaker
from lprgui.deeptrain.finder_task import photographed
from lprgui.deeptrain.networks import MID_GREY, FinderNetwork, ReaderNetwork
from lprgui.deeptrain.patches import Patches
from lprgui.engines.deep import shapes
from lprgui.files import replacing

_EXAMPLES = 200
# The last layers stay in floating point: they are small, and confidences and corners need the precision.
_QUANTISED = ("/near/", "/far/", "/head/head.0/", "/trunk/", "/squeeze/", "/overview/", "/network/Add")


class _ForOnnx(nn.Module):
    """Takes pictures as the engine holds them, and gives a reader's scores as probabilities."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> Tensor | tuple[Tensor, ...]:
        output = self.network(pixels.permute(0, 3, 1, 2).float())
        return (output[0].softmax(2), *output[1:]) if isinstance(self.network, ReaderNetwork) else output


class _Examples(quantization.CalibrationDataReader):
    def __init__(self, pictures: np.ndarray) -> None:
        self._feeds = ({"pixels": picture[None]} for picture in pictures)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._feeds, None)


def export_networks(weights: Path, data: Path, output: Path) -> None:
    torch.manual_seed(0)
    maker = FaceMaker(data / "glyphs", None)
    scenes, closeups = (load_photos(data, sets, "validation") for sets in (SCENE_SETS, CROP_SETS))
    output.mkdir(parents=True, exist_ok=True)

    finder = FinderNetwork()
    finder.load_state_dict(load_file(weights / "finder.safetensors"))
    patches, _ = Patches(scenes, closeups, maker, _EXAMPLES // 2, seed=0)[0]
    _write(finder, photographed(torch.from_numpy(patches)), output / "finder.onnx")

    reader = ReaderNetwork()
    reader.load_state_dict(load_file(weights / "reader.safetensors"))
    real: PlateCrops = real_crops(closeups)
    rendered = RenderedCrops(maker, _EXAMPLES, seed=0)[0]
    shots = views.photograph(views.mix(real, torch.ones(len(real.labels)), rendered, real, _EXAMPLES))
    _write(reader, views.cut_views(shots)[0], output / "reader.onnx")
    _write_layers(output / "reader.onnx", output / "reader-layers.onnx")


def _write(network: nn.Module, examples: Tensor, target: Path) -> None:
    pictures = examples.permute(0, 2, 3, 1).round().byte().contiguous()
    is_finder = isinstance(network, FinderNetwork)
    with TemporaryDirectory() as folder, replacing(target) as draft, warnings.catch_warnings(action="ignore"):
        exact = Path(folder) / "exact.onnx"
        torch.onnx.export(
            _ForOnnx(network).eval(),
            (pictures[:1],),
            exact,
            input_names=["pixels"],
            output_names=["cells"] if is_finder else shapes.READER_OUTPUTS,
            dynamic_axes={"pixels": {1: "height", 2: "width"}} if is_finder else None,
            opset_version=17,
            dynamo=False,
        )
        parts = _QUANTISED if is_finder else _QUANTISED[:-1]
        quantization.quantize_static(
            exact,
            draft,
            _Examples(pictures.numpy()),
            quantization.QuantFormat.QOperator,
            ["Conv", "Gemm", "Relu", "Add", "Resize"],
            nodes_to_quantize=[
                node.name for node in onnx.load(exact).graph.node if any(part in node.name for part in parts)
            ],
            per_channel=True,
            reduce_range=True,  # processors without VNNI overflow on full 8-bit weights
            activation_type=quantization.QuantType.QUInt8,
            weight_type=quantization.QuantType.QInt8,
        )
        if is_finder:
            _feed_bytes_directly(draft)


def _write_layers(reader: Path, target: Path) -> None:
    """The reader's trunk alone, giving its last feature maps of each size. As outputs of the reader they cost time."""
    model = onnx.load(reader)
    outputs = [
        [node.output[0] for node in model.graph.node if node.op_type.startswith("QLinear") and block in node.name][-1]
        for block in ("/trunk.0/", "/trunk.2/", "/trunk.5/")
    ]
    model.graph.value_info.extend(
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.UINT8, None) for name in outputs
    )
    with replacing(target) as draft:
        onnx.save(onnx.utils.Extractor(model).extract_model(["pixels"], outputs), draft)


def _feed_bytes_directly(path: Path) -> None:
    """Making the pixels floats, centring them and quantising them again takes time, and gives the same bytes."""
    model = onnx.load(path)
    nodes = model.graph.node
    kinds = [node.op_type for node in nodes]
    cast, centre, quantise, first = (
        nodes[kinds.index(kind)] for kind in ("Cast", "Sub", "QuantizeLinear", "QLinearConv")
    )
    values = {value.name: onnx.numpy_helper.to_array(value) for value in model.graph.initializer}
    if (values[quantise.input[1]], values[quantise.input[2]]) == (1, MID_GREY):
        first.input[0] = cast.input[0]
        for node in (cast, centre, quantise):
            nodes.remove(node)
        onnx.save(model, path)
