// Panel that lists the views of one animal, with split and join actions. Stored as `map.card`.
"use strict";

(() => {
  const { createElement, createButton, createPanel } = wildsurvey;

  wildsurvey.AnimalCard = class {
    #id = null; // ID of the selected detection, which is stable across splits and joins.
    #requestedId = null;
    #animal = null;
    #joinCandidates = null; // An array while the user selects an animal to join, otherwise null.
    #isBusy = false;

    constructor(map) {
      this.map = map;
      this.container = map.getContainer().appendChild(createPanel("animal-card"));
      this.status = Object.assign(createElement("div", ""), { role: "status" });
      map.on("overlay", () => this.#updateOverlayButtons());
      document.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    }

    hasDetection(id) {
      return Boolean(this.#animal?.views.some((view) => view.id === id));
    }

    // Handle a click on detection `id`: join it if a join is pending, otherwise load its animal.
    async selectDetection(id, latLng) {
      if (this.#joinCandidates) return this.#joinAnimal(id);
      await this.#runWithStatus(() => this.#loadAnimal(id));
      const bottomPadding = this.container.offsetHeight + 70;
      this.map.panInside(latLng, { paddingTopLeft: [40, 70], paddingBottomRight: [40, bottomPadding] });
    }

    close() {
      this.#id = this.#requestedId = this.#animal = this.#joinCandidates = null;
      this.container.replaceChildren();
      this.map.fire("selection");
    }

    async #loadAnimal(id) {
      this.#requestedId = id;
      const animal = await this.map.survey.get(`animals/${id}`);
      if (this.#requestedId !== id) return;
      // Set `#id` only now, so that the buttons always act on the displayed animal.
      [this.#id, this.#animal, this.#joinCandidates] = [id, animal, null];
      this.#renderViews();
      this.map.fire("selection");
    }

    async #runWithStatus(task, successMessage = "") {
      try {
        await task();
        Object.assign(this.status, { className: "success", textContent: successMessage });
      } catch (error) {
        if (!this.#animal) return this.map.survey.showError(error.message);
        Object.assign(this.status, { className: "error", textContent: error.message });
      }
    }

    async #postChange(path, successMessage) {
      if (this.#isBusy) return;
      this.container.classList.toggle("busy", (this.#isBusy = true));
      await this.#runWithStatus(async () => {
        await this.map.survey.post(`animals/${path}`);
        if (this.#id !== null) await this.#loadAnimal(this.#id);
      }, successMessage);
      this.container.classList.toggle("busy", (this.#isBusy = false));
    }

    #joinAnimal(otherId) {
      return this.#postChange(`${this.#id}/join/${otherId}`, "Joined. They now count as one animal.");
    }

    #splitViews(views) {
      const query = new URLSearchParams(views.map(({ id }) => ["view", id]));
      // Keep the card on a view that is not split off.
      const remainingView = this.#animal.views.find((view) => !views.includes(view));
      if (remainingView) this.#id = remainingView.id;
      return this.#postChange(`split?${query}`, "Split. Each part now counts as an animal.");
    }

    async #renderJoinCandidates() {
      const id = this.#id;
      const candidates = await this.map.survey.get(`animals/${id}/nearby`);
      if (this.#id !== id) return;
      this.#joinCandidates = candidates;
      const [bestView] = this.#animal.views;
      const currentFigure = this.#createFigure(bestView, createElement("strong", "", "This animal"));
      currentFigure.classList.add("current");
      const candidateFigures = candidates.map((view) => {
        const figure = this.#createFigure(view, createButton("Join", () => this.#joinAnimal(view.id), "primary"));
        figure.lastChild.append(createElement("div", "source", `${view.species}, ${view.summary}`));
        return figure;
      });
      const emptyMessage = createElement("p", "", "None nearby can be the same: animals that share a photo with it are others.");
      this.#renderCard(
        "Which is the same animal? Choose below, or click it on the map.",
        [createButton("Cancel", () => this.#runWithStatus(() => this.#loadAnimal(id)))],
        [currentFigure, ...(candidateFigures.length ? candidateFigures : [emptyMessage])],
      );
    }

    #renderViews() {
      const { summary, views, regrouped } = this.#animal;
      const selectedViews = new Set();
      const splitButton = Object.assign(createButton("Split off ticked", () => this.#splitViews([...selectedViews])), { disabled: true });
      const figures = views.map((view) => {
        const label = createElement("label", "", `Confidence ${view.confidence.toFixed(2)}`);
        const figure = this.#createFigure(view, label);
        if (views.length > 1) {
          const checkbox = Object.assign(createElement("input", ""), { type: "checkbox", ariaLabel: view.source });
          checkbox.onchange = () => {
            selectedViews[checkbox.checked ? "add" : "delete"](view);
            splitButton.disabled = !selectedViews.size;
          };
          label.prepend(checkbox);
          figure.firstChild.onclick = () => checkbox.click();
        }
        if (view.can_overlay && this.map.photoOverlay) figure.append(this.#createOverlayButton(view.image));
        return figure;
      });
      const undoChanges = () => this.#postChange(`${this.#id}/undo`, "Undone. The views are grouped as they were found.");
      const actions = [
        views.length > 1 && splitButton,
        createButton("Join with another", () => this.#runWithStatus(() => this.#renderJoinCandidates())),
        regrouped && createButton("Undo my changes", undoChanges),
      ];
      this.#renderCard(summary, actions.filter(Boolean), figures);
      this.#updateOverlayButtons();
    }

    #createOverlayButton(image) {
      const { photoOverlay } = this.map;
      const toggleButton = createButton("Show on map", () => (photoOverlay.image === image ? photoOverlay.clear() : photoOverlay.show(image)), "overlay");
      toggleButton.dataset.image = image;
      return toggleButton;
    }

    #updateOverlayButtons() {
      for (const toggleButton of this.container.querySelectorAll(".overlay")) {
        toggleButton.ariaPressed = Number(toggleButton.dataset.image) === this.map.photoOverlay.image;
      }
    }

    #createFigure(view, captionPrefix) {
      const figure = createElement("figure", "");
      const src = this.map.survey.buildUrl(`crops/${view.id}`);
      const crop = Object.assign(createElement("img", ""), { loading: "lazy", alt: "This photo cannot be read", src });
      const sourceLabel = Object.assign(createElement("div", "source", view.source.split(/[\\/]/).slice(-2).join("/")), { title: view.source });
      figure.append(crop, createElement("figcaption", ""));
      figure.lastChild.append(captionPrefix, sourceLabel);
      return figure;
    }

    #renderCard(summary, actions, figures) {
      const [header, title, figureRow] = [createElement("header", ""), createElement("div", "title"), createElement("div", "figures")];
      title.append(createElement("strong", "", this.#animal.species), summary);
      const closeButton = Object.assign(createButton("×", () => this.close(), "close"), { ariaLabel: "Close" });
      header.append(title, ...actions, closeButton);
      figureRow.append(...figures);
      this.container.replaceChildren(header, this.status, figureRow);
    }
  };
})();
