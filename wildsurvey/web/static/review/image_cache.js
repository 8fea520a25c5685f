// Loads and decodes images in priority order, and keeps the most recently loaded ones.

import { fetchResponse } from "../http.js";

// A decoded pixel takes 4 bytes.
const MAX_CACHED_PIXELS = 50e6;
// Browsers allow six connections per host. Leave some free, so that image requests never block
// decision requests.
const MAX_CONCURRENT_REQUESTS = 2;

export class ImageCache {
  #images = new Map();
  #errorMessages = new Map();
  #pixelCount = 0;
  #requiredUrls = new Set();
  #pendingUrls = [];
  #activeUrls = new Set();

  // `onSettled` is called whenever an image has loaded or failed to load.
  constructor(onSettled) {
    this.onSettled = onSettled;
  }

  // Return the ImageBitmap of `url`, or undefined if it is not loaded.
  getImage(url) {
    return this.#images.get(url);
  }

  // Return the reason why `url` failed to load, or undefined.
  getErrorMessage(url) {
    return this.#errorMessages.get(url);
  }

  // Load `urls` in order, instead of any pending ones, and exempt them from eviction.
  setRequiredUrls(urls) {
    this.#requiredUrls = new Set(urls);
    this.#pendingUrls = [...this.#requiredUrls];
    this.#startRequests();
  }

  #startRequests() {
    while (this.#activeUrls.size < MAX_CONCURRENT_REQUESTS && this.#pendingUrls.length) {
      const url = this.#pendingUrls.shift();
      if (!this.#activeUrls.has(url) && !this.#images.has(url)) this.#loadImage(url);
    }
  }

  async #loadImage(url) {
    this.#activeUrls.add(url);
    try {
      // Bypass the HTTP cache: a survey that replaces a deleted one has the same URLs.
      const response = await fetchResponse(url, { cache: "no-store" });
      const image = await createImageBitmap(await response.blob());
      this.#images.set(url, image);
      this.#errorMessages.delete(url);
      this.#pixelCount += image.width * image.height;
      this.#evictOldestImages();
    } catch (error) {
      this.#errorMessages.set(url, error.message);
    }
    this.#activeUrls.delete(url);
    this.#startRequests();
    this.onSettled();
  }

  #evictOldestImages() {
    for (const [url, image] of this.#images) {
      if (this.#pixelCount <= MAX_CACHED_PIXELS) return;
      if (this.#requiredUrls.has(url)) continue;
      this.#images.delete(url);
      this.#pixelCount -= image.width * image.height;
      image.close();
    }
  }
}
