// The sets, a case's picture, and a solution's steps.

import type { HumanSolution } from "fewest";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Pictured } from "../workers/lab";
import { whole } from "./words";

const NAMES = [
  "OLL",
  "PBL",
  "CLL",
  "EG-1",
  "LEG-1",
  "EG-2",
  "TCLL+",
  "TCLL-",
  ...Array.from("123456789", (number) => `LS-${number}`),
];
/** What cubers call each set. */
export const SETS = Object.fromEntries(NAMES.map((name) => [name.toLowerCase().replace(/-(?=\d)/, ""), name]));

/** The library's drawing goes into the page itself. As an image, each would be a document, at 3 ms apiece. */
export function Picture({ of }: { of: Pictured | undefined }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const drawn = of && new DOMParser().parseFromString(of.svg, "image/svg+xml").documentElement;
    frame.current?.replaceChildren(drawn ?? "");
  }, [of?.svg]);
  return <span ref={frame} class="picture" role="img" aria-label={`The top of ${of?.case ?? "the case"}`} />;
}

export function titleOf({ algs, bottom }: HumanSolution): string {
  const cases = algs.map((alg) => alg.case);
  const isSkip = cases.every((name) => name.startsWith("oll/"));
  return `${[...cases, ...(isSkip ? ["a skip"] : [])].join(" and ")} on ${bottom}`;
}

/** As cubers write a reconstruction. */
export function Steps({ of }: { of: HumanSolution }): JSX.Element {
  const lines = [
    ["hold", of.hold],
    ["first step", of.first],
    ...of.algs.map((alg) => [alg.case.split("/")[0], whole(alg)]),
  ];
  return (
    <span class="steps">
      {lines
        .filter(([, moves]) => moves !== "")
        .map(([name, moves]) => [<span class="hint">{name}</span>, <code>{moves}</code>])}
    </span>
  );
}
