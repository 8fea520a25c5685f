// The Present button, which opens the presentation in a full-screen iframe.

function openPresentation(surveyId, button) {
  const frame = Object.assign(document.createElement("iframe"), { title: "Presentation" });
  frame.src = `${new URL("presentation.html", import.meta.url)}?${new URLSearchParams({ survey: surveyId })}`;
  frame.style.cssText = "position:fixed;inset:0;z-index:2147483647;width:100vw;height:100vh;border:0;background:#101815";
  const closePresentation = () => {
    document.removeEventListener("fullscreenchange", closeIfWindowed);
    frame.remove();
    button.focus();
  };
  const closeIfWindowed = () => document.fullscreenElement || closePresentation();
  document.addEventListener("fullscreenchange", closeIfWindowed);
  frame.addEventListener("close", closePresentation);
  frame.addEventListener("load", () => frame.contentWindow.focus());
  document.body.append(frame);
  // If the browser denies full screen, the iframe still covers the window.
  frame.requestFullscreen().catch(() => {});
}

// Entry point of the Streamlit component.
export function mount({ data, parentElement }) {
  const button = parentElement.querySelector("button");
  button.onclick = () => openPresentation(data.survey_id, button);
}
