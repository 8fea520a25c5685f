// The queue of items to review. Their scenes are fetched in chunks, and prefetched.

import { buildUrl, fetchJson } from "../http.js";

const CHUNK_SIZE = 48;
// Must exceed the longest burst of key presses, because a key press is not saved until its scene
// has loaded.
const PREFETCH_COUNT = 240;
const MAX_CACHED_CHUNKS = 20;

export class ReviewQueue {
  #chunks = new Map();

  constructor(url, config) {
    Object.assign(this, { url, serialisedConfig: JSON.stringify(config), ids: [] });
  }

  // Fetch the item IDs. Resolves to the start index.
  async loadIds() {
    const { ids, start } = await fetchJson(buildUrl(`${this.url}/items`, { queue: this.serialisedConfig }));
    this.ids = ids;
    return start;
  }

  // Resolves to undefined if `index` is past the end, or its item is no longer in the survey.
  async getScene(index) {
    if (index >= this.ids.length) return undefined;
    const scenes = await this.#getChunk(Math.floor(index / CHUNK_SIZE));
    return scenes.find((scene) => scene.id === this.ids[index]);
  }

  // Resolves to `count` results of `getScene`, from `startIndex`.
  getScenes(startIndex, count) {
    return Promise.all(Array.from({ length: count }, (_, offset) => this.getScene(startIndex + offset)));
  }

  async prefetchScenes(startIndex) {
    for (let offset = 0; offset < PREFETCH_COUNT; offset += CHUNK_SIZE) await this.getScene(startIndex + offset);
  }

  #getChunk(chunkIndex) {
    if (!this.#chunks.has(chunkIndex)) {
      const ids = this.ids.slice(chunkIndex * CHUNK_SIZE, (chunkIndex + 1) * CHUNK_SIZE).map((id) => ["id", id]);
      const scenes = fetchJson(buildUrl(`${this.url}/scenes`, [["queue", this.serialisedConfig], ...ids]));
      scenes.catch(() => this.#chunks.delete(chunkIndex));
      this.#chunks.set(chunkIndex, scenes);
      if (this.#chunks.size > MAX_CACHED_CHUNKS) this.#chunks.delete(this.#chunks.keys().next().value);
    }
    return this.#chunks.get(chunkIndex);
  }
}
