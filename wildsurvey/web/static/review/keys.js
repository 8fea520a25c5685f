// Key bindings for all review widgets. Actions are queued and run sequentially, so that no input is
// dropped while an asynchronous action is pending.

const ACTIONS_BY_KEY = {
  y: "confirm", n: "reject", u: "unsure", a: "acceptAll", z: "undo", enter: "finish",
  " ": "next", arrowright: "next", arrowleft: "previous", arrowdown: "down", arrowup: "up",
  g: "toggleGrid", h: "toggleBoxes", f: "toggleFullScreen", backspace: "reopen", t: "editTags",
  "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", 0: "resetView",
};
const REPEATABLE_ACTIONS = new Set(["next", "previous", "down", "up", "zoomIn", "zoomOut"]);

// Streamlit keeps the previous widget in the DOM until the new page has rendered. Only the most
// recently bound root handles key events.
let activeRoot = null;

// Call `dispatch(actionName, value)` on a key press, or on a click on a `data-action` element in
// `root`. Digits 1 to 9 dispatch "chooseSpecies" with 0 to 8. Returns `runAction`, which queues a
// call with the same arguments, and `removeKeyListener`.
export function bindActions(root, actionNames, dispatch, onError) {
  let lastAction = Promise.resolve();
  const runAction = (actionName, value) => (lastAction = lastAction.then(() => dispatch(actionName, value)).catch(onError));

  function onKey(event) {
    if (activeRoot !== root) return;
    const path = event.composedPath();
    const isOutsideRoot = !path.includes(root);
    if (path[0].matches?.("input, textarea, select, [role=slider]") || path[0].closest?.("[role=dialog]")) return;
    if (isOutsideRoot && path[0].matches?.("button, a, summary") && [" ", "Enter"].includes(event.key)) return;
    // Read digits from `event.code`, because some keyboard layouts require Shift for them.
    const key = event.code.match(/^Digit([1-9])$/)?.[1] ?? event.key.toLowerCase();
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    const actionName = /^[1-9]$/.test(key) ? "chooseSpecies" : ACTIONS_BY_KEY[key];
    if (!actionNames.includes(actionName)) return;
    event.preventDefault();
    event.stopPropagation();
    // Ignore auto-repeat for decisions, so that a held key cannot decide items before they are
    // seen.
    if (!event.repeat || REPEATABLE_ACTIONS.has(actionName)) runAction(actionName, key - 1);
  }

  function onClick(event) {
    const { action, value } = event.target.closest("[data-action]")?.dataset ?? {};
    if (action) runAction(action, Number(value));
  }

  activeRoot = root;
  addEventListener("keydown", onKey, true);
  root.addEventListener("click", onClick);
  return { runAction, removeKeyListener: () => removeEventListener("keydown", onKey, true) };
}

// Render a button for each of the first nine species, and a dropdown for the rest.
export function renderSpeciesButtons(root, species, runAction) {
  const createButton = ({ name, colour }, speciesIndex) => {
    const element = document.createElement("button");
    Object.assign(element.dataset, { action: "chooseSpecies", value: speciesIndex });
    element.style.borderBottomColor = colour;
    element.append(Object.assign(document.createElement("kbd"), { textContent: speciesIndex + 1 }), name);
    return element;
  };
  root.querySelector(".species").replaceChildren(...species.slice(0, 9).map(createButton));
  const dropdown = root.querySelector(".more-species");
  dropdown.replaceChildren(new Option("More…"), ...species.map(({ name }, speciesIndex) => new Option(name, speciesIndex)).slice(9));
  dropdown.hidden = species.length <= 9;
  dropdown.onchange = () => {
    runAction("chooseSpecies", Number(dropdown.value));
    dropdown.selectedIndex = 0;
    root.focus({ preventScroll: true });
  };
}
