// Getting the library: its small module here, and the rest in workers, so that the page stays alive.

import { computed, effect, signal } from "@preact/signals";
import { wrap, type Remote } from "comlink";
import init from "fewest/internal/core.js";
import binary from "fewest/internal/core_bg.wasm";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Outcome } from "./problem";
import { state } from "./state";
import type { Lab } from "./workers/lab";

export const isReady = signal(false);
export const hasFailed = signal(false);
/** Goes up to try the downloads again. */
export const attempts = signal(0);

function loadCore(): void {
  init({ module_or_path: binary }).then(() => (isReady.value = true), fail);
}

/** The small module is fetched once a view needs it. */
export function loadLibrary(): void {
  const needsCore = computed(() => ["cube", "analyse"].includes(state.value.view));
  let attempt = -1;
  effect(() => {
    if (needsCore.value && attempt !== attempts.value) {
      attempt = attempts.value;
      loadCore();
    }
  });
}

export function retry(): void {
  hasFailed.value = false;
  attempts.value++;
}

export function fail(): void {
  hasFailed.value = true;
}

/** A worker's functions, and a way to end it. */
export function startWorker<T>(name: keyof typeof WORKERS): [Remote<T>, () => void] {
  const worker = new Worker(WORKERS[name], { type: "module" });
  worker.addEventListener("error", fail);
  return [wrap<T>(worker), worker.terminate.bind(worker)];
}

let shared: { attempt: number; lab: Remote<Lab>; end: () => void } | undefined;

export function lab(): Remote<Lab> {
  if (shared?.attempt !== attempts.value) {
    shared?.end();
    const [started, end] = startWorker<Lab>("lab");
    shared = { attempt: attempts.value, lab: started, end };
  }
  return shared.lab;
}

type Calls = { [N in keyof Lab]: Lab[N] extends (...words: infer A) => Promise<Outcome<infer T>> ? [A, T] : never };

/** The answer to just this question, once it has come: never that to an earlier one. */
export function useAnswer<N extends keyof Lab>(
  name: N,
  words: Calls[N][0] | undefined,
): Outcome<Calls[N][1]> | undefined {
  const question = JSON.stringify([name, words, attempts.value]);
  const [answered, setAnswered] = useState<[string, Outcome<Calls[N][1]>]>();
  useLayoutEffect(() => {
    let isWanted = true;
    const call = lab()[name] as (...words: unknown[]) => Promise<Outcome<Calls[N][1]>>;
    if (words !== undefined) {
      call(...words).then((outcome) => {
        if (isWanted) setAnswered([question, outcome]);
      }, fail);
    }
    return () => (isWanted = false);
  }, [question]);
  return answered?.[0] === question ? answered[1] : undefined;
}
