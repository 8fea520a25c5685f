// Grid view: one page of crops, with one cell per item.

import { clipBox, createCell, createSquare, getCentre } from "./painter.js";

export const COLUMN_COUNT = 8;
export const PAGE_SIZE = 3 * COLUMN_COUNT;
const CROP_SIZE_PX = 256;

export const getFocusedBox = (scene) => scene?.boxes?.find(({ id }) => id === scene.focus) ?? null;

// Return the square that a cell displays, and the part of it that is inside the image.
function getCropBounds(scene) {
  const { box } = getFocusedBox(scene);
  const viewBounds = createSquare(getCentre(box), Math.max(1.25 * (box[2] - box[0]), 1.25 * (box[3] - box[1]), 32));
  return { viewBounds, imageBounds: clipBox(viewBounds, scene.size) };
}

export class Grid {
  #cells = [];
  // One entry per cell, which is undefined for an empty cell.
  scenes = [];

  constructor(element, widget) {
    this.widget = widget;
    element.style.setProperty("--columns", COLUMN_COUNT);
    this.#cells = Array.from({ length: PAGE_SIZE }, () => createCell(element));
    for (const [cellIndex, { cell }] of this.#cells.entries()) {
      Object.assign(cell.dataset, { action: "selectCell", value: cellIndex });
      cell.ondblclick = () => widget.runAction("toggleGrid");
    }
    new ResizeObserver(() => element.hidden || this.draw()).observe(element);
  }

  getCropUrl(scene) {
    return this.widget.getImageUrl(scene, getCropBounds(scene).imageBounds, CROP_SIZE_PX);
  }

  draw() {
    const { widget } = this;
    this.#cells.forEach(({ cell, caption, painter }, cellIndex) => {
      const scene = this.scenes[cellIndex];
      cell.style.visibility = scene ? "" : "hidden";
      if (!scene) return;
      const box = widget.decisionLog.getCurrentState(getFocusedBox(scene));
      const { viewBounds, imageBounds } = getCropBounds(scene);
      painter.fitBounds(viewBounds);
      painter.clear();
      painter.drawImage(widget.imageCache.getImage(this.getCropUrl(scene)), imageBounds);
      if (widget.showBoxes) painter.drawBox(box, widget.getSpeciesColour(box.species), false);
      cell.className = `${box.review}${scene === widget.scene ? " current" : ""}`;
      caption.textContent = box.found ? `${box.species} ${box.confidence.toFixed(2)}` : box.species;
    });
  }
}
