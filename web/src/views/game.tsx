// The number game.

import { proxy } from "comlink";
import type { JSX, TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { attempts, fail, startWorker } from "../library";
import { Action, Choice, download, VERBATIM } from "../parts/controls";
import { Answer, counted } from "../parts/words";
import { valueOf, type Outcome } from "../problem";
import { change, damage, state } from "../state";
import type { Game, Shown } from "../workers/game";

/** How long typing must pause before a question is asked. */
const PAUSE_MS = 250;

const brief = (text: string): string => (text.length > 70 ? `${text.slice(0, 24)}…${text.slice(-24)}` : text);

function Play({
  played: { reason, moves = "", play = [], boards = [], proven, lower_bound },
}: {
  played: Shown;
}): JSX.Element {
  if (reason !== undefined)
    return (
      <>
        <p class="strong">It can't be done.</p>
        <p>{reason.message}</p>
      </>
    );
  const run = ({ erase, times }: { erase: string; times: string }): string =>
    times === "1" ? erase : `${erase} ×${times}`;
  const runs = play.slice(0, Math.max(0, boards.length - 1)).map((one) => brief(run(one)));
  return (
    <>
      <p class="strong">
        {proven === false
          ? `Unproven: here is a play of ${counted(moves, "move")}, and any play takes at least ${lower_bound ?? ""}.`
          : `${counted(brief(moves), "move")}, the fewest possible.`}
      </p>
      <table aria-live="off">
        <tr>
          <th>Erase the</th>
          <th>Board</th>
        </tr>
        {boards.map((board, index) => (
          <tr>
            <td>{runs[index - 1] ?? "(start)"}</td>
            <td class="board">{board.split(/ (?=\d)/).map((number) => [<span>{number}</span>, " "])}</td>
          </tr>
        ))}
      </table>
      {play.length > runs.length && (
        <div class="row">
          <Action
            onPress={() => {
              download("play.txt", play.map((one) => `${run(one)}\n`).join(""));
            }}
          >
            Download all {play.length} runs
          </Action>
        </div>
      )}
    </>
  );
}

export function GameView(): JSX.Element {
  const { game } = state.value;
  const [aim, [round, setRound]] = [game.aim === "reach" ? ("reach" as const) : ("to" as const), useState(0)];
  const [from, target] = [game.from, game[aim]];
  const asks = damage.value === undefined && from.trim() !== "" && target.trim() !== "";
  const question = JSON.stringify([asks, from, aim, target, round, attempts.value]);
  const [[heard, hear], [cancelled, setCancelled]] = [useState<[string, Outcome<Shown>]>(), useState("")];
  const pause = useRef(0);
  useLayoutEffect(() => {
    if (!asks || cancelled === question) return;
    let end = (): void => undefined;
    const timer = setTimeout(() => {
      const [play, endWorker] = startWorker<Game>("game");
      end = endWorker;
      play(
        from,
        aim,
        target,
        proxy((outcome: Outcome<Shown>) => {
          hear([question, outcome]);
        }),
      ).catch(fail);
    }, pause.current);
    pause.current = 0;
    return () => {
      clearTimeout(timer);
      end();
    };
  }, [question, cancelled]);
  const outcome = heard?.[0] === question ? heard[1] : undefined;
  const isSearching = asks && cancelled !== question && (outcome === undefined || valueOf(outcome)?.proven === false);
  const type = (name: string) => (event: TargetedInputEvent<HTMLInputElement>) => {
    pause.current = PAUSE_MS;
    change("game", { [name]: event.currentTarget.value });
  };
  return (
    <>
      <section aria-labelledby="rules">
        <h2 id="rules">The number game</h2>
        <p class="hint">
          Three positive numbers stand on a board. A move erases one and writes the sum of the other two minus 1.
        </p>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            setRound(round + 1);
          }}
        >
          <label for="from">Start from</label>
          <input id="from" {...VERBATIM} value={from} onInput={type("from")} />
          <Choice
            id="aim"
            label="Aim"
            value={aim}
            options={{ to: "Reach the board", reach: "Write the number" }}
            onChoice={(value) => {
              change("game", { aim: value });
            }}
          />
          <label for="target">{aim === "to" ? "The board" : "The number"}</label>
          <input id="target" {...VERBATIM} value={target} onInput={type(aim)} />
          <div class="row">
            <button class="primary">Find the fewest moves</button>
            <Action
              onPress={() => {
                setCancelled(question);
              }}
              isOff={!isSearching}
            >
              Cancel
            </Action>
          </div>
        </form>
      </section>
      <section aria-labelledby="shortest-play">
        <h2 id="shortest-play">Shortest play</h2>
        <p id="asked">
          {asks && (
            <>
              From <code>{brief(from)}</code> to {aim === "reach" && "a board with "}
              <code>{brief(target)}</code>:
            </>
          )}
        </p>
        <p id="progress" class="hint" aria-live="polite">
          {isSearching ? "Searching…" : cancelled === question ? "The search was cancelled." : ""}
        </p>
        <div id="outcome" aria-live="polite">
          {outcome && <Answer of={outcome}>{(played) => <Play played={played} />}</Answer>}
        </div>
      </section>
    </>
  );
}
