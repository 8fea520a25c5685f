// The decisions made in this browser tab, merged over the server's scenes.
// As in the stored decisions, a box's `mark` is its annotation ID, and `found` is the detector's
// box, or null for an added animal.

export class DecisionLog {
  #verdictsByObject = new Map();
  #boxesByAnnotation = new Map();
  #addedBoxesByImage = new Map();

  // `getCommonFields()` returns the fields that are added to every decision.
  constructor(outbox, getCommonFields) {
    Object.assign(this, { outbox, getCommonFields });
  }

  // Return the boxes of `scene` with the local decisions applied.
  listBoxes(scene, serverBoxes = scene.boxes ?? []) {
    const addedBoxes = [...(this.#addedBoxesByImage.get(scene.content_id)?.values() ?? [])];
    const boxesById = new Map([...addedBoxes, ...serverBoxes].map((box) => [box.mark, box]));
    return [...boxesById.values()].map((box) => this.getCurrentState(box)).filter((box) => box.found || box.is_annotated);
  }

  getCurrentState(box) {
    return { ...box, ...this.#verdictsByObject.get(box.object_id), ...this.#boxesByAnnotation.get(box.mark) };
  }

  // Create a box for an animal that the detector missed. It is not listed or saved until a decision
  // is recorded for it.
  createBox(scene, corners, species) {
    const annotationId = crypto.randomUUID();
    const box = { mark: annotationId, object_id: annotationId, content_id: scene.content_id, box: corners, found: null, species, review: "unreviewed", is_annotated: false };
    if (!this.#addedBoxesByImage.has(scene.content_id)) this.#addedBoxesByImage.set(scene.content_id, new Map());
    this.#addedBoxesByImage.get(scene.content_id).set(annotationId, box);
    return box;
  }

  // Each entry of `changes` is [box, changed fields, optional audit ID]. Returns a function that
  // reverts them.
  recordDecisions(changes) {
    const previousStates = changes.map(([box]) => this.getCurrentState(box));
    this.#saveStates(changes.map(([, change, auditId], index) => {
      const box = { ...previousStates[index], is_annotated: true, ...change };
      // Rejecting a manually added box deletes it.
      return [box.found || box.review !== "rejected" ? box : { ...box, is_annotated: false }, auditId];
    }));
    return () => this.#saveStates(previousStates.map((box) => [box]));
  }

  #saveStates(states) {
    this.outbox.add(states.map(([state, auditId]) => {
      const { mark: annotationId, content_id, box, found, species, review, is_annotated } = state;
      this.#verdictsByObject.set(state.object_id, { species, review });
      this.#boxesByAnnotation.set(annotationId, { box, is_annotated });
      const verdict = is_annotated ? review : "unreviewed";
      return { key: crypto.randomUUID(), mark: annotationId, content_id, box, found, species, verdict, check: auditId, ...this.getCommonFields() };
    }));
  }
}
