// Posts decisions to the server in order. Each stays in localStorage until the server acknowledges
// it, so that it survives a page reload or a server outage.

import { fetchResponse } from "../http.js";

const RETRY_DELAY_MS = 1000;
const MAX_BATCH_SIZE = 2000;
const outboxes = new Map();

class Outbox {
  #keyPrefix;
  #sequenceNumber = 0;
  #unpersistedEntries = new Map();
  #flushPromise = null;
  #retryMessage = "";
  // Persists until the page is reloaded, because the widget still displays the discarded decision.
  #rejectionMessage = "";
  onchange = () => {};

  constructor(url) {
    this.url = url;
    this.#keyPrefix = `wildsurvey ${url} `;
    addEventListener("beforeunload", (event) => this.#unpersistedEntries.size && event.preventDefault());
  }

  get pendingCount() {
    return this.#listKeys().length;
  }

  get errorMessage() {
    return this.#retryMessage || this.#rejectionMessage;
  }

  add(decisions) {
    const key = `${this.#keyPrefix}${Date.now()} ${`${this.#sequenceNumber++}`.padStart(8, "0")} ${crypto.randomUUID()}`;
    const json = JSON.stringify(decisions);
    try {
      localStorage.setItem(key, json);
    } catch {
      this.#unpersistedEntries.set(key, json);
    }
    this.onchange();
    this.flush();
  }

  // Resolves when no entries are pending.
  flush() {
    return (this.#flushPromise ??= this.#sendAll().finally(() => {
      this.#flushPromise = null;
      if (this.pendingCount) this.flush();
    }));
  }

  #listKeys() {
    const keys = [...Object.keys(localStorage), ...this.#unpersistedEntries.keys()];
    return keys.filter((key) => key.startsWith(this.#keyPrefix)).sort();
  }

  async #sendAll() {
    // After a 422 response, send entries one at a time, so that only the invalid one is discarded.
    for (let batchSize = MAX_BATCH_SIZE, keys; (keys = this.#listKeys().slice(0, batchSize)).length; ) {
      const jsonEntries = keys.map((key) => this.#unpersistedEntries.get(key) ?? localStorage.getItem(key));
      const body = JSON.stringify(jsonEntries.flatMap((json) => JSON.parse(json) ?? []));
      const error = await fetchResponse(this.url, { method: "POST", body }).then(() => null, (error) => error);
      const isRejected = error?.status === 422;
      this.#retryMessage = error && !isRejected ? `Not saved yet, but kept in this browser. ${error.message}` : "";
      if (isRejected && keys.length > 1) {
        batchSize = 1;
      } else if (!this.#retryMessage) {
        for (const key of keys) if (!this.#unpersistedEntries.delete(key)) localStorage.removeItem(key);
        if (isRejected) this.#rejectionMessage = `A decision was not saved. ${error.message} Reload the page to see what is stored.`;
      }
      this.onchange();
      if (this.#retryMessage) await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
    }
  }
}

// Return the shared outbox for `url`, which continues to send after its widget is unmounted.
export function getOutbox(url) {
  if (!outboxes.has(url)) outboxes.set(url, new Outbox(url));
  return outboxes.get(url);
}
