// Streams each file from disk to the upload route, so that memory does not limit the file size.

import { buildUrl, fetchResponse, formatHttpError } from "./http.js";

const MAX_CONCURRENT_UPLOADS = 3;

// Resolves to an error message, or null on success. Unlike fetch, XMLHttpRequest reports progress.
function uploadFile(url, file, onProgress) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("PUT", url);
    request.upload.onprogress = (event) => onProgress(event.loaded);
    request.onloadend = () => {
      const { status, responseText } = request;
      if (status === 204) resolve(null);
      else if (status === 422) resolve(responseText);
      // The server closes the connection if it rejects a file before reading all of it.
      else resolve(`${file.name} was not uploaded. ${status ? formatHttpError(status, responseText) : "Check that the disk has room, and upload it again."}`);
    };
    request.send(file);
  });
}

// Yield [relative path, File] for each file in a dropped file or directory.
async function* walkEntry(entry, onError) {
  try {
    if (entry.isFile) {
      yield [entry.fullPath.slice(1), await new Promise((...callbacks) => entry.file(...callbacks))];
      return;
    }
    const reader = entry.createReader();
    for (let childEntries; (childEntries = await new Promise((...callbacks) => reader.readEntries(...callbacks))).length; ) {
      for (const child of childEntries) yield* walkEntry(child, onError);
    }
  } catch {
    onError(`${entry.fullPath.slice(1)} cannot be read. Name its folder instead of dropping it.`);
  }
}

class Uploader {
  #lastBatch = Promise.resolve();
  #pendingBatchCount = 0;
  #failures = [];

  constructor(dropZone) {
    this.progressBar = dropZone.querySelector("progress");
    this.statusElement = dropZone.querySelector(".status");
    addEventListener("beforeunload", (event) => this.#pendingBatchCount && event.preventDefault());
    for (const input of dropZone.querySelectorAll("input")) {
      input.previousElementSibling.onclick = () => input.click();
      input.onchange = () => {
        this.#enqueueBatch([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
        input.value = "";
      };
    }
    dropZone.ondragover = (event) => event.preventDefault();
    dropZone.ondrop = (event) => {
      event.preventDefault();
      this.#enqueueBatch(this.#walkEntries([...event.dataTransfer.items].map((item) => item.webkitGetAsEntry())));
    };
  }

  async *#walkEntries(entries) {
    for (const entry of entries.filter(Boolean)) yield* walkEntry(entry, (message) => this.#failures.push(message));
  }

  // Upload `files`, an iterable or async iterable of [name, File], after any batches in progress.
  // `onFinished` is called once, when no batch remains.
  #enqueueBatch(files) {
    this.#pendingBatchCount += 1;
    this.#lastBatch = this.#lastBatch.then(async () => {
      await this.#uploadBatch(files).catch((error) => this.#failures.push(error.message));
      if (--this.#pendingBatchCount) return;
      this.progressBar.hidden = true;
      this.statusElement.textContent = "";
      this.onFinished(this.#failures.splice(0));
    });
  }

  async #uploadBatch(files) {
    const { progressBar, statusElement, data: { url, subdirectory } } = this;
    const fileEntries = await Array.fromAsync(files);
    if (!fileEntries.length) return;
    const batch = await (await fetchResponse(buildUrl(`${url}/batches`, { subdirectory }), { method: "POST" })).text();
    Object.assign(progressBar, { hidden: false, value: 0, max: fileEntries.reduce((sum, [, file]) => sum + file.size, 1) });
    const remainingEntries = fileEntries.values();
    let completedCount = 0;
    const runUploadWorker = async () => {
      for (const [name, file] of remainingEntries) {
        statusElement.textContent = `Copying ${completedCount + 1} of ${fileEntries.length}. Stay on this page.`;
        let sentBytes = 0;
        const failure = await uploadFile(buildUrl(url, { batch, name, subdirectory }), file, (loadedBytes) => {
          progressBar.value += loadedBytes - sentBytes;
          sentBytes = loadedBytes;
        });
        if (failure) this.#failures.push(failure);
        completedCount += 1;
      }
    };
    await Promise.all(Array.from({ length: MAX_CONCURRENT_UPLOADS }, runUploadWorker));
  }
}

// Entry point of the Streamlit component, which is called again whenever `data` changes.
export function mount({ data, parentElement, setTriggerValue }) {
  const dropZone = parentElement.querySelector(".drop-zone");
  if (data.prompt) dropZone.querySelector("p").textContent = data.prompt;
  const onFinished = (failures) => setTriggerValue("finished", { failures });
  Object.assign((dropZone.uploader ??= new Uploader(dropZone)), { data, onFinished });
}
