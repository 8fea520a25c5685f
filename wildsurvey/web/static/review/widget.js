// The behaviour that the aerial and camera-trap review widgets share.

import { ImageCache } from "./image_cache.js";
import { bindActions, renderSpeciesButtons } from "./keys.js";
import { getOutbox } from "./outbox.js";

const TEXT_INPUT_SELECTOR = "input:not([type=radio], [type=checkbox], [type=range]), textarea";
const NO_UNDO_MESSAGE = "Nothing to undo since this page was loaded. Press ← to go back and change an earlier decision.";

// A subclass defines `actions`, `draw`, `openQueue` (which sets `queue`) and `navigateTo`.
export class ReviewWidget {
  index = 0;
  queue = null;
  scene = null;
  selectedBox = null;
  showBoxes = true;
  // One function for each step, which reverts it.
  undoStack = [];
  imageCache = new ImageCache(() => this.draw());

  sharedActions = {
    undo: () => (this.undoStack.length ? this.undoStack.pop()() : this.showMessage(NO_UNDO_MESSAGE)),
    next: () => this.navigateTo(this.index + 1),
    previous: () => this.navigateTo(this.index - 1),
    toggleBoxes: () => {
      this.showBoxes = !this.showBoxes;
      this.draw();
    },
  };

  constructor(root, data) {
    Object.assign(this, { root, data, outbox: getOutbox(`${data.url}/answers`) });
  }

  // Entry point of the Streamlit component, which is called again whenever `data` changes.
  static mount({ data, parentElement }) {
    const root = parentElement.querySelector(".review");
    const widget = (root.widget ??= new this(root, data).#start());
    widget.data = data;
    renderSpeciesButtons(root, data.species, widget.runAction);
    widget.draw();
    // A text input keeps the focus, because text typed into it must not be handled as shortcuts.
    if (!widget.isTextInputFocused) {
      document.activeElement?.blur();
      root.focus({ preventScroll: true });
    }
    return widget.removeKeyListener;
  }

  get isTextInputFocused() {
    return [document, this.root.getRootNode()].some(({ activeElement }) => activeElement?.matches(TEXT_INPUT_SELECTOR));
  }

  getElement(className) {
    return this.root.querySelector(`.${className}`);
  }

  getSpeciesColour(species) {
    return this.data.species.find(({ name }) => name === species)?.colour ?? "#fff";
  }

  // Set the text of the element with each class name in `textsByClassName`.
  setTexts(textsByClassName) {
    for (const [className, text] of Object.entries(textsByClassName)) this.getElement(className).textContent = text;
  }

  showMessage = (message) => this.setTexts({ message });
  showError = (error) => this.showMessage(error.message);

  // Show a notice in place of a missing scene, and return whether it is shown.
  renderEndNotice() {
    const itemCount = this.queue?.ids.length;
    const isShown = Boolean(this.queue) && !this.scene;
    const endText = itemCount ? "That was the last one." : "There is nothing here to review.";
    this.setTexts({ end: this.index < itemCount ? "This item is no longer in the survey. Press → to go on." : endText });
    this.getElement("end").hidden = !isShown;
    return isShown;
  }

  #start() {
    const actions = { ...this.sharedActions, ...this.actions };
    // Until the queue has loaded, any action retries loading it.
    const dispatch = (name, value) => (this.queue ? actions[name](value) : this.openQueue());
    Object.assign(this, bindActions(this.root, Object.keys(actions), dispatch, this.showError));
    this.outbox.onchange = () => this.#renderSaveStatus();
    this.runAction("next");
    return this;
  }

  #renderSaveStatus() {
    const { pendingCount, errorMessage } = this.outbox;
    this.setTexts({ "save-status": errorMessage || (pendingCount ? "Saving…" : "All saved") });
    this.getElement("save-status").classList.toggle("error", Boolean(errorMessage));
  }
}
