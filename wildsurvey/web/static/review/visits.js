// Review widget for camera-trap visits. A verdict applies to every photo of the current visit.

import { createCell, isInside } from "./painter.js";
import { ReviewQueue } from "./queue.js";
import { VisitDecisions } from "./visit_decisions.js";
import { ReviewWidget } from "./widget.js";

const FRAMES_PER_PAGE = 6;
const VISIT_PREFETCH_COUNT = 2;

class VisitReview extends ReviewWidget {
  pageIndex = 0;
  enlargedIndex = null;
  #upcomingScenes = [];

  constructor(root, data) {
    super(root, data);
    this.cells = Array.from({ length: FRAMES_PER_PAGE }, () => createCell(this.getElement("frames")));
    this.cells.forEach(({ painter }, cellIndex) => {
      painter.canvas.onclick = (event) => this.#handleClick(cellIndex, painter.toImage([event.offsetX, event.offsetY]));
    });
    this.#bindTagInputs();
    new ResizeObserver(() => this.draw()).observe(root);
  }

  actions = {
    confirm: () => this.#applyVerdict(),
    reject: () => this.#applyVerdict("empty"),
    unsure: () => this.#applyVerdict("animal"),
    chooseSpecies: (speciesIndex) => speciesIndex < this.data.species.length && this.#applyVerdict(this.data.species[speciesIndex].name),
    up: () => this.#adjustGroupSize(1),
    down: () => this.#adjustGroupSize(-1),
    reopen: () => this.#reopenVisit(),
    editTags: () => this.getElement("behaviour").focus(),
    setTag: ([tagName, getValues]) => this.#setTag(tagName, getValues),
    finish: () => this.#updateView({ pageIndex: this.pageIndex + 1, enlargedIndex: null }),
    toggleGrid: () => this.#updateView({ enlargedIndex: this.enlargedIndex === null ? 0 : null }),
  };

  async openQueue() {
    await this.outbox.flush();
    const queue = new ReviewQueue(this.data.url, { ...this.data.queue, opened: crypto.randomUUID() });
    await queue.loadIds();
    return this.#showVisit(Object.assign(queue, { initialUndoDepth: this.undoStack.length }), 0);
  }

  navigateTo(index) {
    const { queue } = this;
    // Reload the queue after a round with decisions: the classifier's predictions reflect them once
    // they are saved.
    if (index >= queue.ids.length && this.data.queue.kind === "unsure" && this.undoStack.length > queue.initialUndoDepth) {
      return this.openQueue();
    }
    return this.#showVisit(queue, Math.max(Math.min(index, queue.ids.length), 0));
  }

  draw() {
    const { scene, queue, index } = this;
    const frames = this.#visibleFrames;
    this.renderEndNotice();
    this.getElement("frames").hidden = !scene;
    this.getElement("frames").style.setProperty("--columns", frames.length > 4 ? 3 : Math.min(frames.length, 2));
    // Lay out every cell first, because drawing reads the size of its canvas.
    this.cells.forEach(({ cell, caption }, cellIndex) => {
      cell.hidden = !frames[cellIndex];
      caption.textContent = frames[cellIndex]?.time ?? "";
    });
    frames.forEach((frame, cellIndex) => this.#drawFrame(this.cells[cellIndex].painter, frame));
    this.setTexts({
      position: scene ? `Visit ${index + 1} of ${queue.ids.length.toLocaleString("en")}` : "",
      summary: scene?.decisions.formatSummary() ?? "",
      source: scene ? `${scene.station}, ${frames.length} of ${scene.frames.length} photos` : "",
    });
    this.#drawTags();
    this.root.dataset.shown = scene && this.#areFramesSettled ? index : "";
  }

  // The state changes only after the request succeeds, so that a failure skips no visit.
  async #showVisit(queue, index) {
    const [scene = null, ...upcomingScenes] = await queue.getScenes(index, VISIT_PREFETCH_COUNT + 1);
    if (scene) scene.decisions ??= new VisitDecisions(scene);
    this.#upcomingScenes = upcomingScenes.filter(Boolean);
    this.#updateView({ queue, index, scene, pageIndex: 0, enlargedIndex: null, selectedBox: null });
  }

  // Each page samples frames evenly across the visit. Page 0 includes the highest-count frame.
  #getPageFrames({ frames }, pageIndex) {
    const pageCount = Math.ceil(frames.length / FRAMES_PER_PAGE);
    const maxCountIndex = frames.reduce((maxIndex, frame, frameIndex) => (frame.count > frames[maxIndex].count ? frameIndex : maxIndex), 0);
    return frames.filter((_, frameIndex) => frameIndex % pageCount === (maxCountIndex + pageIndex) % pageCount);
  }

  get #visibleFrames() {
    const frames = this.scene ? this.#getPageFrames(this.scene, this.pageIndex) : [];
    return this.enlargedIndex === null ? frames : frames.slice(this.enlargedIndex, this.enlargedIndex + 1);
  }

  // A record from a table has no photo, so a failure also counts.
  get #areFramesSettled() {
    const urls = this.#visibleFrames.map((frame) => this.#getFrameUrl(frame));
    return urls.every((url) => this.imageCache.getImage(url) ?? this.imageCache.getErrorMessage(url));
  }

  #getFrameUrl({ photo, second }) {
    return `${this.data.url}/images/${photo}?second=${second}`;
  }

  #updateView(changes) {
    Object.assign(this, changes);
    const frames = [...this.#visibleFrames, ...this.#upcomingScenes.flatMap((scene) => this.#getPageFrames(scene, 0))];
    this.imageCache.setRequiredUrls(frames.map((frame) => this.#getFrameUrl(frame)));
    this.showMessage(this.selectedBox ? "The next decision is for this box alone." : "");
    this.draw();
  }

  // Select the box at image `point`, or else enlarge or shrink the frame.
  #handleClick(cellIndex, point) {
    const clickedBox = this.#getFrameBoxes(this.#visibleFrames[cellIndex]).findLast(({ pixels }) => isInside(point, pixels));
    if (clickedBox) this.#updateView({ selectedBox: clickedBox.id === this.selectedBox?.id ? null : clickedBox });
    else this.#updateView({ selectedBox: null, enlargedIndex: this.enlargedIndex === null ? cellIndex : null });
  }

  #getFrameBoxes(frame) {
    const { width, height } = this.imageCache.getImage(this.#getFrameUrl(frame)) ?? {};
    const frameSightings = frame.sightings.filter(({ box, second }) => width && box && second === frame.second);
    const toPixels = (box) => box.map((fraction, edgeIndex) => fraction * (edgeIndex % 2 ? height : width));
    return this.showBoxes ? frameSightings.map((sighting) => ({ ...sighting, pixels: toPixels(sighting.box) })) : [];
  }

  #drawFrame(painter, frame) {
    const imageUrl = this.#getFrameUrl(frame);
    const image = this.imageCache.getImage(imageUrl);
    const imageBounds = [0, 0, image?.width ?? 1, image?.height ?? 1];
    painter.fitBounds(imageBounds);
    painter.clear();
    painter.drawImage(image, imageBounds);
    if (!image) painter.drawStatus(this.imageCache.getErrorMessage(imageUrl));
    for (const sighting of this.#getFrameBoxes(frame)) {
      const { name, decided } = this.scene.decisions.getSightingState(sighting);
      const review = name === "empty" ? "rejected" : decided ? "confirmed" : "unreviewed";
      painter.drawBox({ box: sighting.pixels, review, counted: sighting.in_visit }, this.getSpeciesColour(name), sighting.id === this.selectedBox?.id);
    }
  }

  #applyVerdict(name) {
    const { scene, selectedBox } = this;
    if (!scene) return undefined;
    if (!this.#areFramesSettled) return this.showMessage("Wait until the photos are shown.");
    const { decisions } = scene;
    if (selectedBox) {
      this.#applyChanges({ boxes: { ...decisions.state.boxes, [selectedBox.id]: name ?? this.#getBoxProposal(selectedBox) } });
      return this.#updateView({ selectedBox: null });
    }
    if (!name && decisions.name === "unknown") return this.showMessage("Name it, or press N if it is empty.");
    this.#applyChanges({ name: name ?? decisions.proposedName });
    return this.navigateTo(this.index + 1);
  }

  #getBoxProposal(sighting) {
    const { name, decided } = this.scene.decisions.getSightingState(sighting);
    return sighting.in_visit && !decided ? this.scene.decisions.proposedName : name;
  }

  #reopenVisit() {
    if (!this.scene) return undefined;
    this.#applyChanges({ name: null, size: null, boxes: {}, isReopened: true });
    return this.navigateTo(this.index + 1);
  }

  // `getValues` maps the tag's present values to its new ones.
  #setTag(tagName, getValues) {
    if (!this.scene) return;
    const { decisions } = this.scene;
    const oldValues = decisions.getTagValues(tagName);
    const text = getValues(oldValues).join("|");
    if (text !== oldValues.join("|")) this.#applyChanges({ tags: { ...decisions.state.tags, [tagName]: text } });
    this.draw();
  }

  #bindTagInputs() {
    for (const button of this.root.querySelectorAll("[data-tag]")) {
      const { tag, tagValue } = button.dataset;
      const toggleValue = (values) => [...new Set(values).symmetricDifference(new Set([tagValue]))];
      button.onclick = () => this.runAction("setTag", [tag, toggleValue]);
    }
    const input = this.getElement("behaviour");
    input.onblur = () => {
      const values = input.value.split(",").map((value) => value.trim()).filter(Boolean);
      this.runAction("setTag", ["behaviour", () => values]);
    };
    // Streamlit cannot see that the focus is in an input inside a shadow root, and would handle R and C.
    input.onkeydown = input.onkeyup = input.onkeypress = (event) => {
      event.stopPropagation();
      if (["Enter", "Escape"].includes(event.key)) this.root.focus({ preventScroll: true });
    };
  }

  #drawTags() {
    const decisions = this.scene?.decisions;
    for (const button of this.root.querySelectorAll("[data-tag]")) {
      button.disabled = !decisions?.hasAnimals;
      button.ariaPressed = String(decisions?.getTagValues(button.dataset.tag).includes(button.dataset.tagValue) ?? false);
    }
    const input = this.getElement("behaviour");
    input.disabled = !decisions?.hasAnimals;
    if (input.getRootNode().activeElement !== input) input.value = decisions?.getTagValues("behaviour").join(", ") ?? "";
  }

  #adjustGroupSize(delta) {
    if (this.scene) this.#applyChanges({ size: Math.max(this.scene.decisions.size + delta, 1) });
    this.draw();
  }

  #applyChanges(changes) {
    const { queue, index, scene: { decisions } } = this;
    const previousState = decisions.state;
    const saveState = (state) => this.outbox.add([decisions.applyState(state)]);
    saveState({ ...previousState, ...changes });
    this.undoStack.push(() => {
      saveState(previousState);
      return this.#showVisit(queue, index);
    });
  }
}

export const mount = (component) => VisitReview.mount(component);
