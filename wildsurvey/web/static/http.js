// HTTP requests to the app. A failure throws an Error whose message can be shown to the user.

const NO_CONNECTION_MESSAGE = "WildSurvey does not respond. Check that it is running, then try again.";
const SIGNED_OUT_MESSAGE = "You are signed out. Reload the page, and sign in again.";

// Return the message for a failed request. `status` is 0 if there was no response.
export function formatHttpError(status, responseText) {
  if (!status) return NO_CONNECTION_MESSAGE;
  // The body of a 401 response is the HTML sign-in form.
  return status === 401 ? SIGNED_OUT_MESSAGE : responseText || `The request failed with HTTP status ${status}.`;
}

// Resolves to a 2xx Response. The `status` of a thrown error is that of the response, or 0.
export async function fetchResponse(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  const [status, responseText] = [response?.status ?? 0, await response?.text().catch(() => "")];
  throw Object.assign(new Error(formatHttpError(status, responseText)), { status });
}

export async function fetchJson(url, options) {
  return (await fetchResponse(url, options)).json();
}

export const buildUrl = (path, parameters) => `${path}?${new URLSearchParams(parameters)}`;
