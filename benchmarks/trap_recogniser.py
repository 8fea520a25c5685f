"""Train the timestamp recogniser on synthetic banners. No real photo is used.

python -m benchmarks.trap_recogniser FONT_DIRECTORY

The shipped weights were trained with the DejaVu and Liberation fonts.
"""

import argparse
import string
from pathlib import Path

import cv2
import numpy as np
import openvino as ov
import torch
from PIL import Image, ImageDraw, ImageFont
from torch import nn

from wildsurvey.traps.timestamps.recognition import ALPHABET, LINE_HEIGHT_PX, RECOGNISER_PATH

STEP_COUNT, BATCH_SIZE, LINE_WIDTH_PX, GLYPH_HEIGHT_PX = 2400, 16, 160, 28
CHARACTERS = string.digits + "-/.:" + string.ascii_uppercase + "amp°"
# Dot-matrix variants of each character, as hexadecimal rows of five bits.
DOT_MATRIX_ROWS = {
    "0": "0e11131519110e 0e11111111110e 0e11111511110e",
    "1": "040c040404040e 040c140404041f 040c0404040404",
    "2": "0e11010204081f 0e11010e10101f 0e11010608101f",
    "3": "1f02040201110e 0e11010601110e 1e01010e01011e",
    "4": "02060a121f0202 1212121f020202 030509111f0101",
    "5": "1f101e0101110e 1f10101e01011e 1f10101e01110e",
    "6": "0608101e11110e 0e11101e11110e 0e10101e11110e",
    "7": "1f010204080808 1f110102040404 1f010102040404",
    "8": "0e11110e11110e",
    "9": "0e11110f01020c 0e11110f01110e 0e11110f01010e",
    "-": "0000001f000000 0000000e000000",
    "/": "00010204081000 01020204080810",
    ".": "00000000000c0c",
    ":": "000c0c000c0c00 00040000040000 00000400000400 000c0c00000c0c",
    "A": "0e11111f111111 040a11111f1111",
    "P": "1e11111e101010",
    "M": "111b1515111111 111b1f15111111",
    "C": "0e11101010110e",
    "F": "1f10101e101010",
    "T": "1f040404040404",
    "H": "1111111f111111",
    "R": "1e11111e141211",
}


class Recogniser(nn.Module):
    """Maps uint8 lines (batch, 16, width) to logits (batch, symbol, width / 2)."""

    def __init__(self):
        super().__init__()

        def build_block(input_count, output_count, *arguments, **options):
            convolution = nn.Conv2d(input_count, output_count, *arguments, bias=False, **options)
            return convolution, nn.BatchNorm2d(output_count), nn.ReLU()

        self.layers = nn.Sequential(
            *build_block(1, 20, 5, 2, 2),
            *build_block(20, 40, 3, (2, 1), 1),
            *build_block(40, 72, (4, 3), padding=(0, 1)),
            *build_block(72, 72, (1, 5), padding=(0, 2)),
            *build_block(72, 72, (1, 3), padding=(0, 2), dilation=(1, 2)),
            nn.Conv2d(72, len(ALPHABET), 1),
        )

    def forward(self, lines):
        return self.layers(lines[:, None].float() / 128 - 1)[:, :, 0]


def render_outline_font(path):
    """Return each character's coverage mask, cropped vertically to the height of the digits."""
    font = ImageFont.truetype(path, 40)
    _, top, _, bottom = font.getbbox("0")
    glyphs = {}
    for character in CHARACTERS:
        image = Image.new("L", (round(font.getlength(character)), bottom - top))
        ImageDraw.Draw(image).text((0, -top), character, 255, font)
        glyphs[character] = cv2.resize(np.asarray(image), (image.width, GLYPH_HEIGHT_PX))
    return glyphs


def render_dot_matrix_font(rng):
    """Return masks for a random choice of variants, with a random stroke width and spacing."""
    glyphs, stroke_px, spacing_px = {}, rng.integers(1, 6), rng.integers(2, 5)
    for character, variants in DOT_MATRIX_ROWS.items():
        rows = np.frombuffer(bytes.fromhex(rng.choice(variants.split())), np.uint8)
        dots = np.unpackbits(rows[:, None], axis=1)[:, 3:] * np.uint8(255)
        mask = np.pad(dots.repeat(4, 0).repeat(4, 1), ((0, 0), (spacing_px + stroke_px // 2,) * 2))
        glyphs[character] = cv2.dilate(mask, np.ones((1, stroke_px)))
    return glyphs


def render_line(glyphs, rng):
    """Return a degraded line of random text, and the symbol index of every second column."""
    other_characters = [character for character in glyphs if not character.isdigit()]
    height = round(GLYPH_HEIGHT_PX / rng.uniform(0.55, 0.95))
    width = round(LINE_WIDTH_PX * height / LINE_HEIGHT_PX / np.exp(rng.uniform(-0.55, 0.5)))
    mask, labels = np.zeros((height, width + 150), np.uint8), np.zeros(LINE_WIDTH_PX // 2, int)
    top = rng.integers(0, height - GLYPH_HEIGHT_PX + 1)
    left, spacing_px = rng.integers(0, 30), rng.integers(0, 5)
    while left < width:
        word = "".join(map(str, rng.integers(0, 10, 2)))
        word += rng.choice([":", ":", ":", "-", "-", "/", ".", " ", "", " AM ", " PM ", "?"])
        for character in word.replace("?", "".join(rng.choice(other_characters, 3))):
            if left >= width:
                break
            if character == " ":
                left += rng.integers(0, 40)
                continue
            glyph = glyphs[character]
            mask[top : top + GLYPH_HEIGHT_PX, left : left + glyph.shape[1]] = glyph
            symbol = "-" if character in "/." else character.upper()
            centre = (left + glyph.shape[1] / 2) * len(labels) / width
            radius = max(0.5, 0.22 * glyph.shape[1] * len(labels) / width)
            labels[max(0, round(centre - radius)) : round(centre + radius)] = ALPHABET.index(
                symbol if symbol in ALPHABET else "?"
            )
            left += glyph.shape[1] + spacing_px
    source_height = rng.choice([8, 9, 10, 12, 14, 16, 16, 16])
    size = (LINE_WIDTH_PX * source_height // LINE_HEIGHT_PX, source_height)
    coverage = cv2.resize(mask[:, :width], size, interpolation=cv2.INTER_AREA) / 255
    coverage = coverage ** rng.uniform(0.6, 1.5)
    clutter = cv2.resize(rng.normal(size=(rng.integers(1, 8), rng.integers(2, 60))), size)
    line = rng.uniform(0, 70) + clutter * rng.choice([0, 0, 5, 20])
    line += coverage * (rng.uniform(150, 255) - line) + rng.normal(0, rng.uniform(0, 8), line.shape)
    line = 255 - line if rng.random() < 0.4 else line
    # The scene beside the banner.
    scene_row_count = rng.integers(0, top * source_height // height + 1)
    line[:scene_row_count] = 128 + 60 * clutter[:scene_row_count]
    scene_row_count = rng.integers(
        0, (height - top - GLYPH_HEIGHT_PX) * source_height // height + 1
    )
    if scene_row_count and rng.random() < 0.5:
        line[-scene_row_count:] = rng.uniform(0, 255) + 40 * clutter[-scene_row_count:]
    line = cv2.resize(line, (LINE_WIDTH_PX, LINE_HEIGHT_PX), interpolation=cv2.INTER_CUBIC)
    return line.clip(0, 255).astype(np.uint8), labels


def train_recogniser(font_directory):
    rng = np.random.default_rng(torch.manual_seed(0).initial_seed())
    font_paths = sorted(font_directory.rglob("*.ttf"))
    excluded_styles = ("Italic", "Oblique", "Math", "Light")
    fonts = [
        render_outline_font(path)
        for path in font_paths
        if not any(style in path.name for style in excluded_styles)
    ]
    dot_matrix_fonts = [render_dot_matrix_font(rng) for _ in range(200)]
    network = Recogniser()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, STEP_COUNT, pct_start=0.1)
    for step in range(STEP_COUNT):
        families = [fonts, dot_matrix_fonts] * (BATCH_SIZE // 2)
        samples = [render_line(family[rng.integers(len(family))], rng) for family in families]
        lines, labels = (torch.from_numpy(np.stack(part)) for part in zip(*samples, strict=True))
        loss = nn.functional.cross_entropy(network(lines), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 200 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    program = torch.export.export(
        network.eval(), (lines[:1],), dynamic_shapes=[{2: torch.export.Dim.AUTO}]
    )
    model = ov.convert_model(program)
    ov.save_model(model, RECOGNISER_PATH)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font_directory", type=Path)
    train_recogniser(parser.parse_args().font_directory)
