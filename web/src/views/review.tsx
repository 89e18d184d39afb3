// A timer's export, solve by solve and summed up.

import { batch, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { attempts, fail, startWorker } from "../library";
import { titleOf } from "../parts/cases";
import { Action, Drop } from "../parts/controls";
import { Answer, counted } from "../parts/words";
import { valueOf, type Outcome } from "../problem";
import { change, replaceCube, show, state } from "../state";
import type { Lab, Practice, Row, Times } from "../workers/lab";
import { methodOf } from "./method";

const PAGE = 25;

const file = signal<{ name: string; bytes: Uint8Array } | undefined>(undefined);
/** It has a worker of its own, so that a long file holds up nothing else. It outlives the view. */
const review = signal<
  { question: unknown[]; lab: Remote<Lab>; end: () => void; outcome?: Outcome<Practice & { rows: number }> } | undefined
>(undefined);
const progress = signal<[done: number, rows: number]>([0, 0]);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const times = ({ solves, mean }: Times): JSX.Element => (
  <>
    <td>{solves}</td>
    <td>{mean?.toFixed(2) ?? "–"}</td>
  </>
);

function Solves({ lab, count }: { lab: Remote<Lab>; count: number }): JSX.Element {
  const [[from, setFrom], [rows, setRows]] = [useState(0), useState<Row[]>([])];
  useEffect(() => {
    lab.rows(from, from + PAGE).then((found) => {
      setRows(valueOf(found) ?? []);
    }, fail);
  }, [from]);
  const open = (scramble: string): void => {
    replaceCube({ scramble });
    document.getElementById("easiest")?.scrollIntoView();
  };
  return (
    <>
      <ol id="solves" class="choices">
        {rows.map(({ row, text, time, luck, solutions: [best] = [], error }) => (
          <li>
            <button
              type="button"
              onClick={() => {
                open(text);
              }}
            >
              <span class="title">
                <b>
                  {row}. {time === null ? "DNF" : time?.toFixed(2)}
                </b>
                <span class="hint">
                  {error?.message ?? `luck ${percent(luck ?? 1)}, ${best ? titleOf(best) : "no solution"}`}
                </span>
              </span>
              <code>{best?.solution ?? text.slice(0, 60)}</code>
            </button>
          </li>
        ))}
      </ol>
      <div class="row">
        <Action
          onPress={() => {
            setFrom(from - PAGE);
          }}
          isOff={from === 0}
        >
          ← Earlier
        </Action>
        <Action
          onPress={() => {
            setFrom(from + PAGE);
          }}
          isOff={from + PAGE >= count}
        >
          Later →
        </Action>
      </div>
    </>
  );
}

function Summary({ practice }: { practice: Practice }): JSX.Element {
  const train = (): void => {
    batch(() => {
      show("train");
      change("train", { case: practice.slowest });
    });
  };
  return (
    <div>
      <table>
        <caption>Luck is the share of all scrambles with as short a first step, so less is luckier.</caption>
        <tr>
          <th>First step</th>
          <th>Luck</th>
          <th>Solves</th>
          <th>Mean</th>
        </tr>
        {practice.by_luck.map((row) => (
          <tr>
            <td>{counted(row.first, "move")}</td>
            <td>{percent(row.luck)}</td>
            {times(row)}
          </tr>
        ))}
      </table>
      <table>
        <caption>
          The slowest cases. Each is inferred from the best solution: the file doesn't say what you did.
        </caption>
        <tr>
          <th>Likely case</th>
          <th>Solves</th>
          <th>Mean</th>
        </tr>
        {practice.by_case.slice(0, 12).map((row) => (
          <tr>
            <td>{row.case ?? "a skip"}</td>
            {times(row)}
          </tr>
        ))}
      </table>
      {practice.slowest !== "" && (
        <div class="row">
          <Action isPrimary onPress={train}>
            Train the slowest
          </Action>
        </div>
      )}
    </div>
  );
}

export function Review(): JSX.Element {
  const [{ case: cases, bottom }, given] = [state.value.analyse, file.value];
  const method = methodOf(cases);
  const question = [given, JSON.stringify([method, bottom, attempts.value])];
  const current =
    review.value?.question.every((part, index) => part === question[index]) === true ? review.value : undefined;
  useEffect(() => {
    if (given === undefined || current !== undefined) return;
    review.value?.end();
    const [lab, end] = startWorker<Lab>("lab");
    [review.value, progress.value] = [{ question, lab, end }, [0, 0]];
    const tell = proxy((done: number, rows: number) => {
      progress.value = [done, rows];
    });
    lab
      .review(given.bytes, method, bottom, tell)
      .then((outcome) => (review.value = { question, lab, end, outcome }), fail);
  }, question);
  const practice = valueOf(current?.outcome);
  return (
    <section class="wide" aria-labelledby="practice">
      <h2 id="practice">Review a practice</h2>
      <Drop id="export" mostMiB={256} onFile={(name, bytes) => (file.value = { name, bytes })}>
        Drop your timer's export here, or <u>choose a file</u>
        <small>csTimer, Twisty Timer, CubeDesk, a spreadsheet or a list of scrambles</small>
      </Drop>
      <div id="reviewed" aria-live="polite">
        {given && (
          <Answer of={current?.outcome}>
            {({ solves, rows }) => (
              <p class="strong">
                {given.name}: {counted(solves, "solve")}
                {rows > solves && `, and ${counted(rows - solves, "error")}`}.
              </p>
            )}
          </Answer>
        )}
      </div>
      {given && current?.outcome === undefined && (
        <p>
          <progress aria-label="Reviewing" value={progress.value[0] < 0.99 ? progress.value[0] : undefined} />{" "}
          {counted(progress.value[1], "solve")} so far
        </p>
      )}
      {current && practice && practice.rows > 0 && (
        <div class="columns">
          <Summary practice={practice} />
          <div>
            <Solves lab={current.lab} count={practice.rows} />
          </div>
        </div>
      )}
    </section>
  );
}
