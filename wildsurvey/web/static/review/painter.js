// Renders an image region and its boxes. Verdicts are encoded by shape as well as by colour.

const VERDICT_SYMBOLS = { confirmed: "✓", rejected: "✕", unsure: "?" };
const BACKGROUND_COLOUR = "#20261f";

export const getCentre = ([x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2];
export const isInside = ([x, y], [x1, y1, x2, y2]) => x1 <= x && x <= x2 && y1 <= y && y <= y2;

// Return `box`, rounded to whole pixels and clipped to an image of `size`.
export const clipBox = (box, size) => box.map((coordinate, edgeIndex) => Math.round(Math.min(Math.max(coordinate, 0), size[edgeIndex % 2])));

// Return the square box whose sides are `radius` from `centre`.
export const createSquare = ([x, y], radius) => [x - radius, y - radius, x + radius, y + radius];

// Append a figure with a canvas and a caption to `parent`.
export function createCell(parent) {
  const cell = parent.appendChild(document.createElement("figure"));
  const [canvas, caption] = ["canvas", "figcaption"].map((tag) => cell.appendChild(document.createElement(tag)));
  return { cell, caption, painter: new Painter(canvas) };
}

// A canvas viewport centred on the image point `centre`, at `scale` screen pixels per image pixel.
export class Painter {
  centre = [0, 0];
  scale = 1;

  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
  }

  get size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  get bounds() {
    return [...this.toImage([0, 0]), ...this.toImage(this.size)];
  }

  fitBounds(box) {
    this.centre = getCentre(box);
    this.scale = Math.min(...this.size.map((length, axis) => length / (box[axis + 2] - box[axis]))) || 1;
  }

  toScreen(point) {
    const { size } = this;
    return point.map((coordinate, axis) => (coordinate - this.centre[axis % 2]) * this.scale + size[axis % 2] / 2);
  }

  toImage(point) {
    const { size } = this;
    return point.map((coordinate, axis) => (coordinate - size[axis] / 2) / this.scale + this.centre[axis]);
  }

  clear() {
    const [width, height] = this.size.map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(this.context, { fillStyle: BACKGROUND_COLOUR, font: "600 13px sans-serif" });
    this.context.fillRect(0, 0, ...this.size);
  }

  drawImage(image, imageBounds) {
    if (image) this.context.drawImage(image, ...this.#toScreenRectangle(imageBounds));
  }

  drawStatus(text = "Loading the image…") {
    this.#drawLabel(text, 14, 24);
  }

  // Dim the area outside the polygon `rings`.
  drawOutline(rings) {
    const path = new Path2D();
    for (const ring of rings) {
      ring.forEach((point, index) => path[index ? "lineTo" : "moveTo"](...this.toScreen(point)));
    }
    const mask = new Path2D(path);
    mask.rect(0, 0, ...this.size);
    this.context.fillStyle = "#0007";
    this.context.fill(mask, "evenodd");
    this.#strokePath(path, "#fff", 1);
  }

  // The outline has a 2 px margin, so that it does not occlude the animal.
  drawBox({ box, review, counted }, colour, isSelected) {
    const [x, y, width, height] = this.#toScreenRectangle(box, 2);
    const path = new Path2D();
    path.rect(x, y, width, height);
    const isDashed = review === "rejected" || (review === "unreviewed" && !counted);
    this.#strokePath(path, isSelected || review === "rejected" ? "#fff" : colour, isSelected ? 2.5 : 1.5, isDashed ? [5, 4] : []);
    if (isSelected) {
      const handles = new Path2D();
      for (const left of [x, x + width]) for (const top of [y, y + height]) handles.rect(left - 2, top - 2, 4, 4);
      for (const direction of [-1, 1]) {
        const [tipX, tipY] = [x + width / 2 + direction * (width / 2 + 8), y + height / 2];
        handles.addPath(new Path2D(`M${tipX} ${tipY}l${direction * 9} -6v12z`));
      }
      this.#strokePath(handles, "#fff", 3);
    }
    if (VERDICT_SYMBOLS[review] && width > 10) this.#drawLabel(VERDICT_SYMBOLS[review], x + width + 3, y + 8);
  }

  drawHint(box) {
    const path = new Path2D();
    path.rect(...this.#toScreenRectangle(box, 2));
    this.#strokePath(path, "#fff9", 1, [2, 4], "#0005");
  }

  drawRing(point, radius) {
    const path = new Path2D();
    path.arc(...this.toScreen(point), Math.max(radius * this.scale, 5), 0, 2 * Math.PI);
    this.#strokePath(path, "#fff", 1.5);
  }

  // Draw a scale bar in metres, or in image pixels if `pixelMetres` is null.
  drawScaleBar(pixelMetres) {
    const unitsPerScreenPixel = (pixelMetres ?? 1) / this.scale;
    const magnitude = 10 ** Math.floor(Math.log10(160 * unitsPerScreenPixel));
    const length = magnitude * [5, 2, 1].find((multiplier) => multiplier * magnitude <= 160 * unitsPerScreenPixel);
    const y = this.size[1] - 14;
    this.#strokePath(new Path2D(`M14 ${y - 5}v5h${length / unitsPerScreenPixel}v-5`), "#fff", 2);
    this.#drawLabel(`${+length.toPrecision(1)} ${pixelMetres ? "m" : "px"}`, 20, y - 7);
  }

  #drawLabel(text, x, y) {
    Object.assign(this.context, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 3 });
    this.context.setLineDash([]);
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  #toScreenRectangle(box, margin = 0) {
    const [x1, y1, x2, y2] = this.toScreen(box);
    return [x1 - margin, y1 - margin, x2 - x1 + 2 * margin, y2 - y1 + 2 * margin];
  }

  #strokePath(path, colour, width, dashes = [], haloColour = "#000a") {
    this.context.setLineDash(dashes);
    for (const [strokeStyle, lineWidth] of [[haloColour, width + 2], [colour, width]]) {
      Object.assign(this.context, { strokeStyle, lineWidth });
      this.context.stroke(path);
    }
  }
}
