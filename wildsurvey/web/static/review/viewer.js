// Single-scene view: zoom, pan, click to select or add a box, and drag to move or resize one.

import { buildUrl, fetchJson } from "../http.js";
import { Painter, clipBox, createSquare, getCentre, isInside } from "./painter.js";

const DEBOUNCE_MS = 120;
const HANDLE_RADIUS_PX = 9;
const MIN_ANIMAL_SIZE_PX = 6;
const MAX_SCALE = 24;

export class Viewer {
  #detail = null;
  #debounceTimer;
  #drag = null;
  scene = null;

  // `widget` owns the state and receives the `selectBox`, `addBox` and `updateSelectedBox` calls.
  constructor(canvas, widget) {
    this.widget = widget;
    this.painter = new Painter(canvas);
    const getImagePoint = (event) => this.painter.toImage([event.offsetX, event.offsetY]);
    canvas.onpointerdown = (event) => {
      if (event.button || !this.scene) return;
      canvas.setPointerCapture(event.pointerId);
      this.#startDrag(getImagePoint(event), event.shiftKey);
    };
    canvas.onpointermove = (event) => this.#drag && this.#updateDrag(getImagePoint(event));
    canvas.onpointerup = () => this.#drag && this.#endDrag();
    canvas.onpointercancel = () => (this.#drag = null);
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(2 ** (-event.deltaY / (event.deltaMode ? 10 : 400)), getImagePoint(event));
    };
    new ResizeObserver(() => this.reset()).observe(canvas);
  }

  setScene(scene) {
    if (scene === this.scene) return this.draw();
    this.scene = scene;
    this.#drag = null;
    this.reset();
  }

  reset() {
    clearTimeout(this.#debounceTimer);
    this.#detail = null;
    if (this.scene) this.painter.fitBounds(this.scene.view);
    this.draw();
  }

  zoom(factor, anchor = this.painter.centre) {
    const { painter, scene } = this;
    if (!scene) return;
    const minScale = Math.min(...painter.size.map((length, axis) => length / scene.size[axis]), painter.scale);
    const scale = Math.min(Math.max(painter.scale * factor, minScale), MAX_SCALE);
    painter.centre = anchor.map((coordinate, axis) => coordinate + ((painter.centre[axis] - coordinate) * painter.scale) / scale);
    painter.scale = scale;
    this.#onViewportChange();
  }

  get #content() {
    return this.#detail?.content ?? this.scene;
  }

  get #boxes() {
    const serverBoxes = [...(this.scene.boxes ?? []), ...(this.#detail?.content?.boxes ?? [])];
    return this.widget.decisionLog.listBoxes(this.scene, serverBoxes);
  }

  // Boxes whose centre is in the viewport and whose screen length is at least `MIN_ANIMAL_SIZE_PX`.
  get boxesInView() {
    const { bounds, scale } = this.painter;
    const getScreenLength = ([x1, y1, x2, y2]) => Math.max(x2 - x1, y2 - y1) * scale;
    return this.#boxes.filter(({ box }) => isInside(getCentre(box), bounds) && getScreenLength(box) >= MIN_ANIMAL_SIZE_PX);
  }

  // The URLs of the zoomed viewport's image, and of the one that is displayed until it loads.
  get detailUrls() {
    return [this.#detail?.url, this.#detail?.previous?.url].filter(Boolean);
  }

  get isImageLoaded() {
    return Boolean(this.scene && this.widget.imageCache.getImage(this.widget.getImageUrl(this.scene)));
  }

  draw() {
    const { painter, scene, widget } = this;
    painter.clear();
    if (!scene) return;
    const imageUrl = widget.getImageUrl(scene);
    painter.drawImage(widget.imageCache.getImage(imageUrl), scene.window);
    for (const detail of [this.#detail?.previous, this.#detail]) {
      if (detail) painter.drawImage(widget.imageCache.getImage(detail.url), detail.window);
    }
    if (scene.outline) painter.drawOutline(scene.outline);
    if (this.widget.showBoxes) {
      this.#content.hints.forEach((box) => painter.drawHint(box));
      this.#content.rings.forEach((point) => painter.drawRing(point, 0.7 * scene.length_px));
      for (const box of this.#boxes) {
        const isSelected = box.mark === widget.selectedBox?.mark;
        const displayedBox = isSelected && this.#drag?.draggedEdges ? { ...box, box: this.#drag.box } : box;
        painter.drawBox(displayedBox, widget.getSpeciesColour(box.species), isSelected);
      }
      if (this.#drag?.isDrawing) painter.drawHint(this.#drag.box);
    }
    painter.drawScaleBar(scene.pixel_m);
    if (!this.isImageLoaded) painter.drawStatus(widget.imageCache.getErrorMessage(imageUrl));
    else if (!this.#content.boxes) painter.drawStatus("Zoom in to see the boxes.");
  }

  #onViewportChange() {
    const { painter, scene } = this;
    painter.centre = painter.centre.map((coordinate, axis) => Math.min(Math.max(coordinate, 0), scene.size[axis]));
    this.draw();
    clearTimeout(this.#debounceTimer);
    this.#debounceTimer = setTimeout(() => this.#fetchDetail().catch(this.widget.showError), DEBOUNCE_MS);
  }

  async #fetchDetail() {
    const { scene, widget, painter } = this;
    const window = clipBox(painter.bounds, scene.size);
    const lastDetail = this.#detail;
    const previous = lastDetail && (widget.imageCache.getImage(lastDetail.url) ? { ...lastDetail, previous: null } : lastDetail.previous);
    const detail = { window, url: widget.getImageUrl(scene, window), previous, content: lastDetail?.content };
    this.#detail = detail;
    widget.requestImages();
    const boxesUrl = buildUrl(`${widget.data.url}/boxes/${scene.image}`, { window, manual: widget.data.manual });
    detail.content = { ...(await fetchJson(boxesUrl)), window };
    this.draw();
  }

  #startDrag(point, isDrawing) {
    const box = this.widget.selectedBox && this.widget.decisionLog.getCurrentState(this.widget.selectedBox).box;
    const tolerance = HANDLE_RADIUS_PX / this.painter.scale;
    const findNearestEdge = (axis) => (Math.abs(point[axis] - box[axis]) < Math.abs(point[axis] - box[axis + 2]) ? axis : axis + 2);
    const cornerEdges = box && [findNearestEdge(0), findNearestEdge(1)];
    let draggedEdges = box && isInside(point, box) && [0, 1, 2, 3];
    if (cornerEdges?.every((edgeIndex) => Math.abs(point[edgeIndex % 2] - box[edgeIndex]) < tolerance)) draggedEdges = cornerEdges;
    this.#drag = isDrawing
      ? { start: point, isDrawing, box: [...point, ...point] }
      : { start: point, draggedEdges: this.widget.showBoxes && draggedEdges, originalBox: box, box };
  }

  #updateDrag(point) {
    const drag = this.#drag;
    const offset = point.map((coordinate, axis) => coordinate - drag.start[axis]);
    drag.hasMoved ||= Math.hypot(...offset) * this.painter.scale > 4;
    if (!drag.hasMoved) return;
    if (!(drag.isDrawing || drag.draggedEdges)) {
      this.painter.centre = this.painter.centre.map((coordinate, axis) => coordinate - offset[axis]);
      return this.#onViewportChange();
    }
    const [x1, y1, x2, y2] = drag.isDrawing
      ? [...drag.start, ...point]
      : drag.originalBox.map((coordinate, edgeIndex) => coordinate + (drag.draggedEdges.includes(edgeIndex) ? offset[edgeIndex % 2] : 0));
    const [left, top] = [Math.min(x1, x2), Math.min(y1, y2)];
    drag.box = [left, top, Math.max(x1, x2, left + 2), Math.max(y1, y2, top + 2)];
    this.draw();
  }

  #endDrag() {
    const { hasMoved, draggedEdges, isDrawing, box, start } = this.#drag;
    this.#drag = null;
    if (!hasMoved) this.#handleClick(start);
    else if (isDrawing && this.#canAddBox(getCentre(box))) this.widget.addBox(box);
    else if (draggedEdges && isInside(getCentre(box), [0, 0, ...this.scene.size])) this.widget.updateSelectedBox(box);
    this.draw();
  }

  #handleClick(point) {
    const getDistance = (box) => Math.hypot(...getCentre(box).map((coordinate, axis) => coordinate - point[axis]));
    const findHit = (boxes, getBounds) => boxes.filter((candidate) => isInside(point, getBounds(candidate))).sort((a, b) => getDistance(getBounds(a)) - getDistance(getBounds(b)))[0];
    const box = findHit(this.#boxes, (candidate) => candidate.box);
    if (box) return this.widget.selectBox(box);
    const defaultBox = createSquare(point, this.scene.length_px / 2);
    if (this.#canAddBox(point)) this.widget.addBox(findHit(this.#content.hints, (candidate) => candidate) ?? defaultBox);
  }

  // Disallow adding where boxes are hidden or not loaded, because that could create a duplicate.
  #canAddBox(point) {
    const { boxes, window } = this.#content;
    const areBoxesLoaded = (boxes && isInside(point, window)) || (this.scene.boxes && isInside(point, this.scene.window));
    if (this.scene.length_px * this.painter.scale < MIN_ANIMAL_SIZE_PX) {
      this.widget.showMessage("Zoom in to add an animal.");
      return false;
    }
    return areBoxesLoaded && this.widget.showBoxes && this.isImageLoaded;
  }
}
