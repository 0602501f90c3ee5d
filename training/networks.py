"""The two networks. What is done to their inputs and outputs here, src/scan does too."""

from torch import Tensor, cat, nn, no_grad
from torch.nn import functional

CONTRAST_BLOCK = 8


def layer(inputs: int, outputs: int, kernel: tuple[int, int] = (3, 3), stride: int = 1, pad: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, pad, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Detector(nn.Module):
    """For every fourth pixel: the log-odds that a whole label is centred there, and the logarithm of its height."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, (4, 4), stride=2), layer(16, 32, stride=2))
        self.coarse = layer(32, 48, stride=2)
        self.context = nn.Sequential(layer(48, 48), layer(48, 48))
        self.wider_context = layer(48, 48)
        self.back_to_fine = nn.Sequential(nn.Conv2d(48, 32, 1), nn.Upsample(scale_factor=2))
        last = nn.Conv2d(16, 2, 1)
        self.head = nn.Sequential(layer(32, 16), last)
        # Few places have a label, and learning is quicker from a start that says so.
        with no_grad():
            last.get_parameter("bias")[0] = -3

    def forward(self, picture: Tensor) -> Tensor:
        fine = self.fine(picture)
        coarse = self.coarse(fine)
        coarse = coarse + self.context(coarse)
        coarse = coarse + self.wider_context(coarse)
        maps: Tensor = self.head(fine + self.back_to_fine(coarse))
        return maps


def classifier() -> nn.Sequential:
    """Scores a crop: ten for the tens, ten for the units, 26 for letters, and three for none, upright or turned."""
    return nn.Sequential(
        layer(3, 32, (4, 4), stride=2),
        layer(32, 32),
        layer(32, 64, stride=2),
        layer(64, 64),
        layer(64, 96, stride=2),
        layer(96, 128, (4, 5), pad=0),
        nn.Conv2d(128, 49, 1),
    )


def with_even_contrast(pictures: Tensor) -> Tensor:
    """Takes away the colour of each place's neighbourhood, and divides by the contrast that is left there."""

    def neighbourhood(values: Tensor) -> Tensor:
        return functional.avg_pool2d(functional.avg_pool2d(values, CONTRAST_BLOCK), 3, 1, 1, count_include_pad=False)

    def enlarged(blocks: Tensor) -> Tensor:
        pixels: Tensor = functional.interpolate(blocks, scale_factor=CONTRAST_BLOCK, mode="bilinear")
        return pixels

    detail = pictures - enlarged(neighbourhood(pictures))
    contrast = neighbourhood(detail * detail).mean(dim=1, keepdim=True).sqrt()
    return detail * enlarged(1 / (contrast + 6))


def standardised(crops: Tensor) -> Tensor:
    detail = crops - crops.mean(dim=(2, 3), keepdim=True)
    return detail / ((detail * detail).mean(dim=(1, 2, 3), keepdim=True).sqrt() + 3)


def class_log_probabilities(scores: Tensor) -> Tensor:
    """For no label, 0 to 99, A to Z, and a turned label. Sharing the digits' scores lets a 37 teach about 3 and 7."""
    tens, units, letters, kinds = scores.flatten(1).split([10, 10, 26, 3], dim=1)
    labels = cat([(tens[:, :, None] + units[:, None, :]).flatten(1), letters], dim=1).log_softmax(dim=1)
    none, upright, turned = kinds.log_softmax(dim=1).split([1, 1, 1], dim=1)
    return cat([none, upright + labels, turned], dim=1)
