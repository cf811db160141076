"""The two networks, and the file format of their weights. `Network.java` reads that format."""

import struct
from pathlib import Path

import torch
from torch import Tensor, nn

# The finder has one cell of output for each 8 by 8 pixels. `TileFinder.java` lists a cell's outputs.
STRIDE = 8
FINDER_OUTPUTS = 11
# The reader sees a crop of this many pixels, which spans this many widths and heights of the tile.
CROP = (40, 56)
SPAN = (1.2, 1.12)
# The sizes of the reader's groups of outputs, which `TileReader.java` describes: face, colour, turn, ink and frame.
READER_OUTPUTS = (15, 5, 4, 3, 7)


class Layer(nn.Module):
    """A convolution, followed by ReLU unless it is the last. A `residual` layer adds its input before the ReLU."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: tuple[int, int] = (3, 3),
        stride: int = 1,
        padding: int = 1,
        dilation: int = 1,
        residual: bool = False,
        last: bool = False,
    ) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=last)
        self.norm = None if last else nn.BatchNorm2d(outputs)
        self.residual = residual
        self.header = (inputs, outputs, *kernel, stride, padding, dilation, residual, not last)

    def forward(self, x: Tensor) -> Tensor:
        if self.norm is None:
            # The outputs need more precision than bfloat16 has.
            with torch.autocast("cpu", enabled=False):
                return torch.as_tensor(self.convolution(x.float()))
        y = self.norm(self.convolution(x))
        return torch.relu_(y + x if self.residual else y)

    def saved(self) -> bytes:
        """Returns the layer with its batch normalisation folded in, and its weights rounded to bytes."""
        weights, bias = self.convolution.weight.detach(), self.convolution.bias
        if self.norm is not None:
            assert self.norm.running_var is not None and self.norm.running_mean is not None
            gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
            weights, bias = weights * gain[:, None, None, None], self.norm.bias - gain * self.norm.running_mean
        assert bias is not None
        data = bytes(self.header)
        for kernel, offset in zip(weights.detach().permute(0, 2, 3, 1), bias.tolist(), strict=True):
            step = max(float(kernel.abs().max()) / 127, 1e-12)
            data += struct.pack(">ff", offset, step) + (kernel / step).round().to(torch.int8).numpy().tobytes()
        return data


def finder() -> nn.Sequential:
    return nn.Sequential(
        Layer(3, 16, stride=2),
        Layer(16, 32, stride=2),
        Layer(32, 64, stride=2),
        Layer(64, 64, residual=True),
        Layer(64, 64, padding=2, dilation=2, residual=True),
        Layer(64, 64, padding=2, dilation=2, residual=True),
        Layer(64, 64, residual=True),
        Layer(64, 64, (1, 1), padding=0),
        Layer(64, FINDER_OUTPUTS, (1, 1), padding=0, last=True),
    )


def reader() -> nn.Sequential:
    return nn.Sequential(
        Layer(3, 32, (4, 4), stride=2),
        Layer(32, 48, stride=2),
        Layer(48, 48, residual=True),
        Layer(48, 48, residual=True),
        Layer(48, 80, stride=2),
        Layer(80, 80, residual=True),
        Layer(80, 96, stride=2),
        Layer(96, 160, (4, 3), padding=0),
        Layer(160, sum(READER_OUTPUTS), (1, 1), padding=0, last=True),
    )


def save(network: nn.Sequential, path: Path) -> None:
    path.write_bytes(b"".join(layer.saved() for layer in network if isinstance(layer, Layer)))
