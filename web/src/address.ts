// The input lives after the # of the address, which a browser never sends to the host.

export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Replaces the address without adding to the history. Empty values are left out. */
export function writeAddress(values: Record<string, string>): void {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== ""));
  const readable = query.toString().replace(/%2C|%27|%3F/g, decodeURIComponent);
  history.replaceState(null, "", readable === "" ? location.pathname + location.search : `#${readable}`);
}
