// Controller of the review widget: tracks the current item and implements the keyboard actions.

import { buildUrl } from "../http.js";
import { DecisionLog } from "./decision_log.js";
import { COLUMN_COUNT, Grid, PAGE_SIZE, getFocusedBox } from "./grid.js";
import { ReviewQueue } from "./queue.js";
import { Viewer } from "./viewer.js";
import { ReviewWidget } from "./widget.js";

const IMAGE_PREFETCH_COUNT = 8;
const IMAGE_SIZE_PX = 1800;

class AerialReview extends ReviewWidget {
  isGridView = false;
  #firstPendingIndex = 0;
  #upcomingScenes = [];
  #chosenSpecies = null;
  #completedIndices = new Set();
  #bulkAcceptedIds = new Set();

  constructor(root, data) {
    super(root, data);
    this.queueType = data.queue.kind;
    this.isAudit = Boolean(data.queue.check);
    this.isDetectionQueue = ["chosen", "detections"].includes(this.queueType);
    this.decisionLog = new DecisionLog(this.outbox, () => {
      const { reviewer, run, confidence } = this.data;
      return { reviewer, run, confidence };
    });
    this.viewer = new Viewer(this.getElement("single"), this);
    this.grid = new Grid(this.getElement("grid"), this);
    // A click that takes the focus from a text input must not also add an animal.
    root.addEventListener("pointerdown", (event) => {
      if (!this.isTextInputFocused) return;
      event.stopPropagation();
      root.focus({ preventScroll: true });
    }, true);
    Object.assign(root.dataset, { queueType: this.queueType, manual: data.manual });
  }

  actions = {
    confirm: () => this.#applyVerdict({ review: "confirmed" }),
    reject: () => this.#applyVerdict({ review: "rejected" }),
    unsure: () => this.#applyVerdict({ review: "unsure" }),
    chooseSpecies: (speciesIndex) => this.#chooseSpecies(this.data.species[speciesIndex]?.name),
    acceptAll: () => (this.isGridView ? this.#acceptGridPage() : this.#acceptViewport()),
    finish: () => (this.queueType === "tiles" ? this.#completeTile() : this.navigateTo(this.index + 1)),
    down: () => this.isGridView && this.navigateTo(this.index + COLUMN_COUNT),
    up: () => this.isGridView && this.navigateTo(this.index - COLUMN_COUNT),
    selectCell: (cellIndex) => this.navigateTo(this.#pageStartIndex + cellIndex),
    toggleGrid: () => {
      this.isGridView = this.isDetectionQueue && !this.isGridView;
      return this.navigateTo(this.index);
    },
    toggleFullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen()),
    zoomIn: () => this.viewer.zoom(1.5),
    zoomOut: () => this.viewer.zoom(1 / 1.5),
    resetView: () => this.viewer.reset(),
  };

  getImageUrl(scene, window = scene.window, sizePx = IMAGE_SIZE_PX) {
    return buildUrl(`${this.data.url}/images/${scene.image}`, { window, side: sizePx });
  }

  async openQueue() {
    await this.outbox.flush();
    const queue = new ReviewQueue(this.data.url, this.data.queue);
    this.#firstPendingIndex = await queue.loadIds();
    await queue.getScene(this.#firstPendingIndex);
    this.queue = queue;
    await this.navigateTo(this.#firstPendingIndex);
  }

  // Audit items must be completed in sample order, because skipping difficult ones biases the
  // audit.
  async navigateTo(index) {
    const { ids } = this.queue;
    while (this.#completedIndices.has(this.#firstPendingIndex)) this.#firstPendingIndex += 1;
    const maxIndex = this.isAudit && !this.isGridView ? this.#firstPendingIndex : ids.length;
    const isBlocked = this.isAudit && index > maxIndex && this.index === maxIndex && maxIndex < ids.length;
    index = Math.max(Math.min(index, maxIndex), 0);
    const scene = (await this.queue.getScene(index)) ?? null;
    if (this.isGridView) this.grid.scenes = await this.queue.getScenes(index - (index % PAGE_SIZE), PAGE_SIZE);
    Object.assign(this, { index, scene, selectedBox: getFocusedBox(scene) });
    const instruction = this.queueType === "tiles" ? "Press Enter when this tile is searched." : "Answer this one, if only with U.";
    this.showMessage(isBlocked ? `A check goes in its drawn order. ${instruction}` : "");
    this.draw();
    this.#prefetch(index).catch(() => {});
    if (scene?.done && index === this.#firstPendingIndex && !this.#completedIndices.has(index)) {
      this.#completedIndices.add(index);
      await this.navigateTo(index + 1);
    }
  }

  async #prefetch(index) {
    this.requestImages();
    const [startIndex, count] = this.isGridView ? [this.#pageStartIndex + PAGE_SIZE, PAGE_SIZE] : [index + 1, IMAGE_PREFETCH_COUNT];
    const scenes = await this.queue.getScenes(startIndex, count);
    if (index !== this.index) return;
    this.#upcomingScenes = scenes.filter(Boolean);
    this.requestImages();
    await this.queue.prefetchScenes(index);
  }

  requestImages() {
    const scenes = [...(this.isGridView ? this.grid.scenes : [this.scene]), ...this.#upcomingScenes].filter(Boolean);
    const urls = scenes.map((scene) => (this.isGridView ? this.grid.getCropUrl(scene) : this.getImageUrl(scene)));
    this.imageCache.setRequiredUrls([...this.viewer.detailUrls, ...urls]);
  }

  selectBox(box) {
    this.selectedBox = box;
    this.draw();
  }

  addBox(corners) {
    const box = this.decisionLog.createBox(this.scene, corners, this.#speciesToAdd);
    this.#recordStep([[box, { review: "confirmed" }]]);
    this.selectBox(box);
  }

  updateSelectedBox(corners) {
    const review = this.decisionLog.getCurrentState(this.selectedBox).review === "unsure" ? "unsure" : "confirmed";
    this.#recordStep([[this.selectedBox, { box: corners, review }]]);
    this.draw();
  }

  draw() {
    const { scene, index, isGridView } = this;
    const hasEndNotice = this.renderEndNotice();
    this.getElement("single").hidden = hasEndNotice || isGridView;
    this.getElement("grid").hidden = hasEndNotice || !isGridView;
    if (isGridView) this.grid.draw();
    else this.viewer.setScene(scene);
    const box = this.selectedBox && this.decisionLog.getCurrentState(this.selectedBox);
    const confidenceLabel = box?.found ? `confidence ${box.confidence.toFixed(2)}` : "added";
    const itemLabel = { tiles: this.data.manual ? "Photo" : "Tile", images: "Image" }[this.queueType] ?? "Detection";
    const totalSuffix = this.isAudit ? "" : ` of ${this.queue?.ids.length.toLocaleString("en")}`;
    this.setTexts({
      position: scene ? `${itemLabel} ${(index + 1).toLocaleString("en")}${totalSuffix}` : "",
      summary: box?.found || box?.is_annotated ? `${box.species}, ${confidenceLabel}, ${box.review}` : "",
      "species-to-add": scene && !isGridView ? `A click adds: ${this.#speciesToAdd}` : "",
      source: scene?.title ?? "",
    });
    Object.assign(this.root.dataset, { index, grid: isGridView, shown: this.viewer.isImageLoaded ? index : "" });
  }

  get #pageStartIndex() {
    return this.index - (this.index % PAGE_SIZE);
  }

  // The species last chosen in this scene, else that of the selected box or of a box in the scene,
  // else the species last chosen in any scene. It is independent of the viewport, so that the
  // displayed value is always current.
  get #speciesToAdd() {
    if (this.#chosenSpecies?.index === this.index) return this.#chosenSpecies.name;
    const sceneBoxes = this.decisionLog.listBoxes(this.scene);
    const candidates = this.selectedBox ? [this.decisionLog.getCurrentState(this.selectedBox), ...sceneBoxes] : sceneBoxes;
    return candidates.find(({ review }) => review !== "rejected")?.species ?? this.#chosenSpecies?.name ?? this.data.default_species;
  }

  // Confirm the selected box as species `name`. With no selection, only choose the species to add.
  #chooseSpecies(name) {
    if (!name) return undefined;
    const chosenSpecies = { name, index: this.index };
    // The verdict is recorded synchronously, so that undoing it restores the previous choice.
    const navigation = this.selectedBox && this.#applyVerdict({ review: "confirmed", species: name });
    this.#chosenSpecies = chosenSpecies;
    this.draw();
    return navigation;
  }

  // A verdict on the focused box advances to the next item. A verdict on another box reselects the
  // focused box.
  #applyVerdict(change) {
    const { selectedBox, scene, index } = this;
    if (!selectedBox) return this.showMessage(scene ? "Click a box first." : "");
    if (selectedBox.id === scene.focus && this.isDetectionQueue) return this.#completeItems([[index, scene]], change, [], index + 1);
    this.#recordStep([[selectedBox, change]]);
    return this.selectBox(getFocusedBox(scene));
  }

  #isUnreviewed(box) {
    return this.decisionLog.getCurrentState(box).review === "unreviewed";
  }

  // Confirm the unreviewed items on the grid page.
  #acceptGridPage() {
    if (!this.scene) return undefined;
    const items = this.grid.scenes.map((scene, offset) => [this.#pageStartIndex + offset, scene]).filter(([, scene]) => scene);
    if (!items.every(([, scene]) => this.imageCache.getImage(this.grid.getCropUrl(scene)))) {
      return this.showMessage("Wait until every crop is shown.");
    }
    const pendingItems = items.filter(([, scene]) => this.isAudit || this.#isUnreviewed(getFocusedBox(scene)));
    return this.#completeItems(pendingItems, {}, [], this.#pageStartIndex + PAGE_SIZE);
  }

  // Confirm the unreviewed, counted boxes in the viewport.
  #acceptViewport() {
    const { scene, index } = this;
    if (!scene) return undefined;
    if (!this.viewer.isImageLoaded) return this.showMessage("Wait until the image is shown.");
    const otherBoxes = this.viewer.boxesInView.filter((box) => this.#isUnreviewed(box) && box.counted && box.id !== scene.focus);
    return this.#completeItems(this.isDetectionQueue ? [[index, scene]] : [], {}, otherBoxes, index + this.isDetectionQueue);
  }

  // Apply `change` to the focused box of each [index, scene] in `items`, confirm `otherBoxes`, and
  // go to `nextIndex`.
  async #completeItems(items, change, otherBoxes, nextIndex) {
    const changes = items.map(([, scene]) => {
      const box = this.decisionLog.getCurrentState(getFocusedBox(scene));
      const review = box.review === "unreviewed" ? "confirmed" : box.review;
      return [box, { review, ...change }, this.data.queue.check];
    });
    changes.push(...otherBoxes.map((box) => [box, { review: "confirmed" }]));
    if (changes.length) this.#recordStep(changes, items.map(([itemIndex]) => itemIndex));
    for (const box of otherBoxes) this.#bulkAcceptedIds.add(box.object_id);
    if (nextIndex === this.index) return this.draw();
    while (!this.isAudit && !this.isGridView && (await this.#isBulkAccepted(nextIndex))) nextIndex += 1;
    return this.navigateTo(nextIndex);
  }

  // Return whether the item at `index` was confirmed by `#acceptViewport`, and can be skipped.
  async #isBulkAccepted(index) {
    const box = getFocusedBox(await this.queue.getScene(index));
    return box && this.#bulkAcceptedIds.has(box.object_id) && !this.#isUnreviewed(box);
  }

  #completeTile() {
    const { scene, index } = this;
    if (!scene) return undefined;
    if (!this.viewer.isImageLoaded) return this.showMessage("Wait until the tile is shown.");
    const sendTileStatus = (isCompleted) => this.outbox.add([{ check: this.data.queue.check, tile: scene.id, searched: isCompleted, reviewer: this.data.reviewer }]);
    if (this.#isPending(index)) {
      sendTileStatus(true);
      this.#pushUndoStep(() => sendTileStatus(false), [index]);
    }
    return this.navigateTo(index + 1);
  }

  #isPending(index) {
    return index >= this.#firstPendingIndex && !this.#completedIndices.has(index);
  }

  // Save `changes`, as `DecisionLog.recordDecisions` takes them, as one undoable step.
  #recordStep(changes, itemIndices = []) {
    this.#pushUndoStep(this.decisionLog.recordDecisions(changes), itemIndices);
  }

  // Complete the items at `itemIndices`. Undo calls `revert`, and restores the present state.
  #pushUndoStep(revert, itemIndices) {
    const [index, chosenSpecies] = [this.index, this.#chosenSpecies];
    const newIndices = itemIndices.filter((itemIndex) => this.#isPending(itemIndex));
    for (const itemIndex of newIndices) this.#completedIndices.add(itemIndex);
    this.undoStack.push(() => {
      revert();
      for (const itemIndex of newIndices) this.#completedIndices.delete(itemIndex);
      this.#firstPendingIndex = Math.min(this.#firstPendingIndex, ...newIndices);
      this.#chosenSpecies = chosenSpecies;
      return this.navigateTo(index);
    });
  }
}

export const mount = (component) => AerialReview.mount(component);
