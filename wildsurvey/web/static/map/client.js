// HTTP client for the survey API of a map. Stored as `map.survey`.
"use strict";

// An iframe does not inherit the fonts that the Streamlit page declares.
for (const { href } of parent === window ? [] : parent.document.querySelectorAll("head link[rel=stylesheet]")) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

wildsurvey.SurveyClient = class {
  // If `isPixelMap` is true (single-image viewer), latitude is the negated pixel row.
  constructor(map, url, { isPixelMap = false } = {}) {
    Object.assign(this, { map, url, ySign: isPixelMap ? -1 : 1, revision: null });
    this.ready = new Promise((resolve) => map.once("revision", resolve));
  }

  updateRevision(revision) {
    if (this.revision !== null && revision <= this.revision) return;
    this.revision = revision;
    this.map.fire("revision");
  }

  toLatLng([x, y]) {
    return L.latLng(this.ySign * y, x);
  }

  buildUrl(path, query = {}) {
    return `${this.url}/${path}?${new URLSearchParams({ r: this.revision, ...query })}`;
  }

  // New tile requests use the current revision. Loaded tiles are not refreshed, because splits and
  // joins do not change the imagery.
  createTileLayer(path, options) {
    return L.tileLayer(`${this.url}/${path}?r={revision}`, { ...options, revision: () => this.revision });
  }

  get(path, query, signal) {
    return this.#fetchJson(this.buildUrl(path, query), { signal });
  }

  async post(path) {
    const { revision } = await this.#fetchJson(`${this.url}/${path}`, { method: "POST" });
    this.updateRevision(revision);
    // A new component value triggers a Streamlit rerun, which updates the counts on the page.
    window.Streamlit.setComponentValue({ revision });
  }

  // While `group` is on the map, fetch `path` for the viewport after each move and pass the
  // response to `draw`.
  subscribeToViewport(group, path, draw, getFilters = () => ({})) {
    let abortController;
    const redraw = async () => {
      abortController?.abort();
      if (!this.map.hasLayer(group) || !this.map.getSize().x) return;
      const { signal } = (abortController = new AbortController());
      const viewBounds = this.map.getBounds().pad(0.15);
      const yRange = [viewBounds.getSouth(), viewBounds.getNorth()].map((y) => this.ySign * y).sort((a, b) => a - b);
      const bounds = [viewBounds.getWest(), yRange[0], viewBounds.getEast(), yRange[1]];
      const view = JSON.stringify({ ...getFilters(), bounds, zoom: this.map.getZoom() });
      try {
        const payload = await this.get(path, { view }, signal);
        if (signal.aborted) return;
        group.clearLayers();
        draw(payload);
      } catch (error) {
        if (!signal.aborted) this.showError(error.message);
      }
    };
    const subscribe = () => this.map.on("moveend", redraw) && redraw();
    group.on("add", subscribe).on("remove", () => {
      abortController?.abort();
      this.map.off("moveend", redraw);
    });
    if (this.map.hasLayer(group)) subscribe();
    return redraw;
  }

  showError(message) {
    const content = wildsurvey.createElement("div", "error", message);
    L.popup({ autoPan: false }).setLatLng(this.map.getCenter()).setContent(content).openOn(this.map);
  }

  async #fetchJson(url, options) {
    // The map scripts are classic scripts, because Folium cannot load modules.
    const { fetchJson } = await import("../http.js");
    return fetchJson(url, options);
  }
};
