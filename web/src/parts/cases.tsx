// The sets, a case's picture, and a solution's steps.

import type { HumanSolution } from "fewest";
import type { JSX } from "preact";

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

export function Picture({ of }: { of: Pictured | undefined }): JSX.Element {
  return (
    <img
      class="picture"
      alt={of ? `The top of ${of.case}` : ""}
      src={of && `data:image/svg+xml,${encodeURIComponent(of.svg)}`}
    />
  );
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
