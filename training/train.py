"""Makes the picture reader's two networks from synthetic scenes. Run it through scripts/train."""

import argparse
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional

import networks
from examples import Examples, make_examples
from export import export

SEED = 1
SCENES = 48_000
DETECTOR_STEPS, DETECTOR_BATCH = 15_000, 12
CLASSIFIER_STEPS, CLASSIFIER_BATCH = 16_000, 64
LEARNING_RATE = 0.004

Loss = Callable[[nn.Module, Examples, torch.Generator], Tensor]


def recoloured(pictures: Tensor, generator: torch.Generator) -> Tensor:
    """Mixes each picture's channels at random, and may invert it. The result has its channels first."""
    count = len(pictures)
    mixing = torch.eye(3)[torch.randperm(3, generator=generator)] + 0.12 * torch.randn(count, 3, 3, generator=generator)
    mixing *= torch.where(torch.rand(count, 1, 1, generator=generator) < 0.3, -1, 1)
    return torch.bmm(pictures.float().reshape(count, -1, 3), mixing).view(pictures.shape).permute(0, 3, 1, 2)


def detector_loss(network: nn.Module, examples: Examples, generator: torch.Generator) -> Tensor:
    batch = torch.randint(len(examples.windows), (DETECTOR_BATCH,), generator=generator).numpy()
    quarter_turns = max(0, int(torch.randint(-2, 4, (), generator=generator)))
    windows = torch.from_numpy(examples.windows[batch]).rot90(quarter_turns, (1, 2))
    centres, heights, counts = torch.from_numpy(examples.maps[batch]).float().rot90(quarter_turns, (2, 3)).unbind(1)
    log_odds, found_heights = network(networks.with_even_contrast(recoloured(windows, generator))).unbind(1)
    # The many places that are easy to judge weigh little, as in a focal loss.
    weights = ((log_odds.sigmoid() - centres).abs() + 0.05) * (1 + 2 * centres) * counts
    placing = (functional.binary_cross_entropy_with_logits(log_odds, centres, reduction="none") * weights).mean()
    sizing = ((found_heights - heights).abs() * centres**2).sum() / ((centres**2).sum() + 1)
    loss: Tensor = 20 * placing + 0.7 * sizing
    return loss


def classifier_loss(network: nn.Module, examples: Examples, generator: torch.Generator) -> Tensor:
    batch = torch.randint(len(examples.crops), (CLASSIFIER_BATCH,), generator=generator).numpy()
    crops = networks.standardised(recoloured(torch.from_numpy(examples.crops[batch]), generator))
    classes = torch.from_numpy(examples.classes[batch])
    return functional.nll_loss(networks.class_log_probabilities(network(crops)), classes)


def train(network: nn.Module, loss_of: Loss, examples: Examples, steps: int, path: Path) -> None:
    """The rate rises briefly, stays, and then falls to nearly nothing. The file is written ten times on the way."""
    torch.set_flush_denormal(True)
    generator = torch.Generator().manual_seed(SEED)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    losses = []
    for step in range(1, steps + 1):
        done = step / steps
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / 0.03 + 0.02, 1, (1 - done) / 0.7 + 0.01)
        optimiser.zero_grad()
        loss = loss_of(network, examples, generator)
        torch.autograd.backward(loss)
        optimiser.step()
        losses.append(loss.item())
        if step % (steps // 10) == 0:
            print(f"{path.stem}: step {step} of {steps}, loss {sum(losses) / len(losses):.3f}", flush=True)
            losses.clear()
            export(network, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write detector.onnx and classifier.onnx")
    parser.add_argument("--share", type=float, default=1, help="do only this share of the work, as a trial")
    arguments = parser.parse_args()

    # Each network has one thread, so that the order of its sums, and with that the result, is always the same.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    examples = make_examples(f"training {SEED}", int(SCENES * arguments.share))
    print(f"{len(examples.windows)} windows and {len(examples.crops)} crops", flush=True)
    plans = [
        ("detector", networks.Detector(), detector_loss, DETECTOR_STEPS),
        ("classifier", networks.classifier(), classifier_loss, CLASSIFIER_STEPS),
    ]
    # Forked processes share the examples, which fill some gigabytes.
    runs = [
        get_context("fork").Process(
            target=train,
            args=(network, loss, examples, int(steps * arguments.share), arguments.folder / f"{name}.onnx"),
        )
        for name, network, loss, steps in plans
    ]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
    if any(run.exitcode for run in runs):
        raise SystemExit("Training failed.")


if __name__ == "__main__":
    main()
