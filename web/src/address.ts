// The input lives after the # of the address, which a browser never sends to the host.

export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Empty values are left out. The old address goes into the history only if it is worth keeping. */
export function writeAddress(values: Record<string, string>, keepsOld = false): void {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== ""));
  // Primes and question marks stay encoded, since chat programs cut them off the end of a link.
  const readable = query.toString().replaceAll("%2C", ",");
  history[keepsOld ? "pushState" : "replaceState"](
    null,
    "",
    readable === "" ? location.pathname + location.search : `#${readable}`,
  );
}
