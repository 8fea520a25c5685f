// Overlays one georeferenced photo on the map. Stored as `map.photoOverlay`.
"use strict";

wildsurvey.PhotoOverlay = class {
  image = null;
  #requestedImageId = null;

  constructor(map, zoomOptions) {
    Object.assign(this, { map, zoomOptions, group: L.layerGroup().addTo(map) });
    this.banner = map.getContainer().appendChild(wildsurvey.createPanel("overlay-banner"));
  }

  // If the photo has no footprint, open a popup at `latLng` that names the missing metadata.
  async show(imageId, latLng) {
    const { createElement, createButton } = wildsurvey;
    const { map } = this;
    this.#requestedImageId = imageId;
    const photo = await map.survey.get(`images/${imageId}`).catch((error) => map.survey.showError(error.message));
    if (!photo || this.#requestedImageId !== imageId) return;
    const description = createElement("div", "");
    description.append(createElement("strong", "", photo.name), createElement("div", "", photo.note));
    if (!photo.footprint) return void L.popup({ className: "photo-note" }).setLatLng(latLng).setContent(description).openOn(map);

    const style = { color: "#fff", weight: 3, fill: false, className: "overlay-edge" };
    const footprintLayer = L.geoJSON(photo.footprint, { style, interactive: false, pane: "points" });
    const options = { ...this.zoomOptions, bounds: footprintLayer.getBounds(), zIndex: 10, className: "overlaid" };
    this.group.clearLayers().addLayer(footprintLayer).addLayer(map.survey.createTileLayer(`overlaid/${imageId}/{z}/{x}/{y}`, options));
    this.banner.replaceChildren(
      description,
      createButton("Show all of it", () => map.fitBounds(footprintLayer.getBounds())),
      createButton("Take it off", () => this.clear(), "primary"),
    );
    this.#setActiveImage(imageId);
  }

  clear() {
    this.group.clearLayers();
    this.banner.replaceChildren();
    this.#setActiveImage((this.#requestedImageId = null));
  }

  #setActiveImage(imageId) {
    this.image = imageId;
    this.map.fire("overlay");
  }
};
