// The number game's half of the page.

import type { Played } from "../generated/fewest.js";
import { writeAddress } from "./address";
import { byId, counted, make } from "./dom";
import { showProblem } from "./problem";
import type { Question, Reply } from "./worker";

const EXAMPLES = { from: "3 3 3", to: "17 1967 1983", reach: "1983" };

export class GamePanel {
  private readonly from = byId("from", HTMLInputElement);
  private readonly aim = byId("aim", HTMLSelectElement);
  private readonly target = byId("target", HTMLInputElement);
  private readonly cancel = byId("cancel", HTMLButtonElement);
  private readonly outcome = byId("outcome", HTMLElement);
  private readonly progress = byId("progress", HTMLElement);
  /** Only while a question is being answered. */
  private worker: Worker | undefined;
  /** The last question, as JSON, and what is known of its answer. */
  private asked = "";
  private best: Played | undefined;
  private lowerBound = "";

  constructor() {
    byId("question", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.ask();
      this.resume();
    });
    this.aim.addEventListener("change", () => {
      if (Object.values(EXAMPLES).includes(this.target.value)) this.target.value = EXAMPLES[this.question().aim];
    });
    this.cancel.addEventListener("click", () => {
      this.stop("The search was cancelled.");
    });
  }

  open(address: URLSearchParams): void {
    const aim = address.has("reach") ? "reach" : "to";
    this.from.value = address.get("from") ?? EXAMPLES.from;
    [this.aim.value, this.target.value] = [aim, address.get(aim) ?? EXAMPLES[aim]];
    this.ask();
  }

  /** Puts the question in the address, and asks it if it is not the one that was answered. */
  resume(): void {
    const { from, aim, target } = this.question();
    const withCommas = (board: string): string => (/^[\d ]*$/.test(board) ? board.trim().replace(/ +/g, ",") : board);
    writeAddress({ from: withCommas(from), [aim]: withCommas(target) });
    if (this.asked !== JSON.stringify(this.question())) this.ask();
  }

  private question(): Question {
    return { from: this.from.value, aim: this.aim.value === "reach" ? "reach" : "to", target: this.target.value };
  }

  private ask(): void {
    this.stop("Searching…");
    this.outcome.replaceChildren();
    [this.asked, this.best] = [JSON.stringify(this.question()), undefined];
    const worker = new Worker("worker.js", { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.hear(data);
    });
    worker.addEventListener("error", () => {
      this.stop("The search failed. Reload the page to try again.");
    });
    worker.postMessage(this.question());
    this.worker = worker;
  }

  private hear(reply: Reply): void {
    if ("problem" in reply) {
      this.outcome.replaceChildren(showProblem(reply.problem));
      this.stop("");
      return;
    }
    if ("answer" in reply) this.best = reply.answer;
    else this.lowerBound = reply.lowerBound;
    if (this.best === undefined) return;
    const isProven = this.best.proven !== false;
    this.outcome.replaceChildren(...showAnswer(this.best, isProven ? undefined : this.lowerBound));
    if (isProven) this.stop("");
    else this.cancel.hidden = false;
  }

  private stop(status: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    if (document.activeElement === this.cancel) this.target.focus();
    this.cancel.hidden = true;
    this.progress.textContent = status;
  }
}

function showAnswer({ reason, moves = "", play = [], boards }: Played, lowerBound: string | undefined): HTMLElement[] {
  if (reason !== undefined) return [make("p", "strong", "It can't be done."), make("p", "", reason.message)];
  const headline =
    lowerBound === undefined
      ? `${counted(moves, "move")}, the fewest possible.`
      : `Unproven: here is a play of ${counted(moves, "move")}, and any play takes at least ${lowerBound}.`;
  const runs = play.map(({ erase, times }) => (times === "1" ? erase : `${erase} ×${times}`));
  const row = (cell: "th" | "td", ...texts: string[]): HTMLElement =>
    make("tr", "", ...texts.map((text) => make(cell, "", text)));
  const table = make("table", "", row("th", "Erase the", "Board"));
  table.append(...boards.map((board, index) => row("td", runs[index - 1] ?? "(start)", board)));
  const unlisted = runs.length + 1 - boards.length;
  return [
    make("p", "strong", headline),
    make("p", "line runs", runs.join(", ")),
    table,
    make("p", "hint", unlisted > 0 ? `The line above has all the runs, with ${unlisted} more than the table.` : ""),
  ];
}
