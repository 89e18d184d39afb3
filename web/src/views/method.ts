// The cases and the algorithms that a view works with.

import { stored } from "../stored";
import type { Method } from "../workers/lab";

/** In place of a list of cases: those of the user's sheet. */
export const MY_SHEET = "sheet";

/** The user's own algorithms are used wherever there are some, and ours for the other cases of a list. */
export function methodOf(cases: string, first?: string): Method {
  const own = stored.value.sheet?.algs ?? [];
  return [cases === MY_SHEET ? undefined : cases, own, first];
}
