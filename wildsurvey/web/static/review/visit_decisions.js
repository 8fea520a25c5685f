// The decisions made in this browser tab for one camera-trap visit, and their request payload.
// A sighting with an `id` of null is the label of its whole photo. `in_visit` is false for
// one that belongs to another visit.

const NON_ANIMAL_LABELS = ["empty", "unknown"];
const TAG_NAMES = ["sex", "age", "behaviour"];

export class VisitDecisions {
  // `name` and `size` apply to the whole visit. `boxes` maps sighting IDs to species names, and `tags`
  // maps TAG_NAMES to text. `isReopened` clears the decisions that were stored before.
  state = { name: null, size: null, boxes: {}, tags: {}, isReopened: false };

  constructor(scene) {
    this.scene = scene;
  }

  get name() {
    return this.state.name ?? this.scene.species;
  }

  // The name that confirming the visit gives it.
  get proposedName() {
    return this.state.name ?? this.scene.suggestion?.name ?? this.scene.species;
  }

  get size() {
    return this.state.size ?? this.#countAnimals(this.#maxCountFrame);
  }

  get hasAnimals() {
    return !NON_ANIMAL_LABELS.includes(this.name);
  }

  getTagValues(tagName) {
    const storedTexts = this.scene.frames.flatMap(({ sightings }) =>
      sightings.filter(({ in_visit }) => in_visit).map(({ tags }) => tags[TAG_NAMES.indexOf(tagName)]),
    );
    return [...new Set((this.state.tags[tagName] ?? storedTexts.join("|")).split("|").filter(Boolean))];
  }

  getSightingState({ id, in_visit, species, decided }) {
    const assignedName = this.state.boxes[id] ?? (in_visit ? this.state.name : null);
    return { name: assignedName ?? species, decided: assignedName ?? (in_visit && this.state.isReopened ? "" : decided) };
  }

  formatSummary() {
    const [{ confidence, reviewed, suggestion }, { name, isReopened }] = [this.scene, this.state];
    const groupLabels = this.hasAnimals ? [`group of ${this.size}`] : [];
    if (isReopened && !name) return "reopened";
    if (suggestion && !name) return [`${suggestion.name}?`, ...groupLabels, `confidence ${suggestion.confidence.toFixed(2)}`].join(", ");
    const unreviewedLabel = confidence === null ? "unreviewed" : `confidence ${confidence.toFixed(2)}`;
    return [this.name, ...groupLabels, name || reviewed ? "reviewed" : unreviewedLabel].join(", ");
  }

  // Replace the state and return the payload, which also reverts the changes of the previous state.
  applyState(state) {
    const states = [this.state, state];
    this.state = state;
    const payload = { sightings: {}, photos: {}, counts: [], tags: [] };
    const changesVisit = states.some(({ name, isReopened }) => name || isReopened);
    const changesSize = states.some(({ size }) => size);
    const changesTags = states.some(({ tags }) => Object.keys(tags).length);
    const maxCountFrame = this.#maxCountFrame;
    for (const frame of this.scene.frames) {
      const { photo, sightings } = frame;
      for (const sighting of sightings.filter(({ id }) => id !== null)) {
        const isChanged = (sighting.in_visit && changesVisit) || states.some(({ boxes }) => sighting.id in boxes);
        if (isChanged) payload.sightings[sighting.id] = this.getSightingState(sighting).decided;
      }
      if (changesVisit) payload.photos[photo] = this.#getPhotoLabel(frame);
      const visitSightings = sightings.filter(({ in_visit }) => in_visit);
      const targets = visitSightings.length ? visitSightings : [{ id: null, tags: TAG_NAMES.map(() => "") }];
      if (changesSize || visitSightings.some(({ entered_count }) => entered_count)) {
        // Assign `size` to the frame with the highest count, and cap the other frames at `size`.
        const takesSize = state.size && (frame === maxCountFrame || this.#countAnimals(frame) > state.size);
        const count = takesSize ? state.size : this.#getEnteredCount(frame);
        const anchor = targets.find(({ id }) => (state.boxes[id] ?? this.name) === this.name);
        payload.counts.push(...targets.map((target) => [photo, target.id, (target === anchor && count) || null]));
      }
      // A label that was deleted and is restored needs its tags again.
      if (changesTags || (changesVisit && targets.some(({ id }) => id === null))) {
        payload.tags.push(...targets.map(({ id, tags }) => [photo, id, ...TAG_NAMES.map((tagName, index) => state.tags[tagName] ?? tags[index])]));
      }
    }
    return payload;
  }

  // Rejecting boxes says nothing about the rest of a photo, so "empty" is also stored as its label.
  #getPhotoLabel({ sightings }) {
    const label = sightings.find(({ id }) => id === null);
    const [storedName, { name, isReopened }] = [label?.decided ?? "", this.state];
    const isAnimalLabel = Boolean(label) && storedName !== "empty";
    if (isAnimalLabel && !label.in_visit) return storedName;
    if (!name) return isReopened ? "" : storedName;
    const hasOtherSighting = sightings.some(({ id, in_visit }) => in_visit && id !== null);
    return name === "empty" || isAnimalLabel || !hasOtherSighting ? name : "";
  }

  get #maxCountFrame() {
    return this.scene.frames.reduce((maxFrame, frame) => (this.#countAnimals(frame) > this.#countAnimals(maxFrame) ? frame : maxFrame));
  }

  #getEnteredCount({ sightings }) {
    return this.state.isReopened ? 0 : Math.max(0, ...sightings.filter(({ in_visit }) => in_visit).map(({ entered_count }) => entered_count));
  }

  #countAnimals(frame) {
    const boxes = frame.sightings.filter(({ in_visit, box, second }) => in_visit && box && second === frame.second);
    const reassignedCount = boxes.filter((sighting) => this.getSightingState(sighting).name !== this.name).length;
    // An empty record has a count of 0, although renaming it restores its boxes.
    return this.#getEnteredCount(frame) || Math.max((frame.count || boxes.length) - reassignedCount, 1);
  }
}
