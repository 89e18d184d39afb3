// The cube's half of the page: what was entered, and the library's answer to it.

import {
  faceInWords,
  randomScramble,
  readCube,
  readStickers,
  solveCube,
  type Solved,
  type Step,
} from "../generated/fewest.js";
import { readAddress, writeAddress } from "./address";
import { byId, counted, make } from "./dom";
import { Net } from "./net";
import { Palette, symbolsOf, UNPAINTED } from "./palette";
import { Player } from "./player";
import { problemOf, sentence, showProblem, type Problem } from "./problem";

const BLANK = UNPAINTED.repeat(24);

export class CubePanel {
  private readonly scramble = byId("scramble", HTMLTextAreaElement);
  private readonly choices = [byId("metric", HTMLSelectElement), byId("goal", HTMLSelectElement)] as const;
  /** Shown on a narrow screen only, where the answer is out of sight. */
  private readonly jump = byId("jump", HTMLButtonElement);
  private readonly player = new Player();
  private readonly net = new Net((place, symbol) => {
    this.paint(place, symbol);
  });
  private stickers = symbolsOf(BLANK);
  private palette = new Palette([]);
  /** What was assumed in reading the text, or why it couldn't be read. */
  private notes: string[] = [];
  private unreadable: Problem | undefined;

  constructor() {
    const enter = (text: string): void => {
      if (this.scramble.value !== text) this.scramble.value = text;
      this.read(text, false);
      // Painting takes a while, so the browser's Back button brings a painted cube back.
      this.resume(readAddress().has("stickers"));
    };
    this.scramble.addEventListener("input", () => {
      enter(this.scramble.value);
    });
    this.jump.addEventListener("click", () => {
      byId("shortest", HTMLElement).scrollIntoView();
    });
    byId("clear", HTMLElement).addEventListener("click", () => {
      enter("");
    });
    byId("random", HTMLElement).addEventListener("click", () => {
      const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
      enter(randomScramble(seed) ?? "");
    });
    for (const choice of this.choices) {
      choice.addEventListener("change", () => {
        this.resume();
      });
    }
  }

  open(address: URLSearchParams): void {
    const stickers = address.get("stickers");
    this.scramble.value = stickers === null ? (address.get("scramble") ?? "") : "";
    this.read(stickers ?? this.scramble.value, stickers !== null);
    for (const choice of this.choices) {
      const wanted = address.get(choice.id);
      choice.value = wanted?.toLowerCase() ?? "";
      if (wanted !== null && choice.selectedIndex < 0)
        this.notes.push(`this page has no ${choice.id} “${wanted}”, so it uses its usual one`);
      choice.selectedIndex = Math.max(0, choice.selectedIndex);
    }
    this.answer();
    if (!this.jump.hidden && matchMedia("(max-width: 46rem)").matches) this.jump.click();
  }

  /** Answers what is entered, and puts it in the address. */
  resume(keepsOld = false): void {
    const [scramble, stickers] = [this.scramble.value, this.stickers.join("")];
    const chosen = this.choices.filter((choice) => choice.selectedIndex > 0);
    this.answer();
    writeAddress(
      {
        ...(scramble === "" && stickers !== BLANK ? { stickers } : { scramble }),
        ...Object.fromEntries(chosen.map((choice) => [choice.id, choice.value])),
      },
      keepsOld,
    );
  }

  private paint(place: number, symbol: string): void {
    if (this.stickers[place] === symbol) return;
    this.stickers[place] = symbol;
    [this.scramble.value, this.notes, this.unreadable] = ["", [], undefined];
    this.resume();
  }

  private read(text: string, isStickers: boolean): void {
    [this.stickers, this.notes, this.unreadable] = [symbolsOf(BLANK), [], undefined];
    try {
      if (isStickers) {
        this.stickers = symbolsOf(readStickers(text));
      } else if (text.trim() !== "") {
        const { stickers, notes } = readCube(text, false);
        [this.stickers, this.notes] = [symbolsOf(stickers), notes];
      }
    } catch (error) {
      this.unreadable = problemOf(error);
    }
    this.palette = new Palette(this.stickers);
    if (this.unreadable?.kind === "looks-like-stickers") this.read(text, true);
  }

  private answer(): void {
    const unpainted = this.stickers.filter((symbol) => symbol === UNPAINTED).length;
    let [problem, moves, verdict]: [Problem | undefined, Step[], HTMLElement[]] = [this.unreadable, [], []];
    if (unpainted > 0) {
      const words =
        unpainted === 24 ? "Paint your cube or paste a scramble." : `${counted(unpainted, "sticker")} left to paint.`;
      verdict = [make("p", "hint", words)];
    } else {
      try {
        const { stickers, notes: aboutColors } = readCube(this.stickers.join(""), true);
        const solved = solveCube(stickers, this.choices[0].value, this.choices[1].value);
        const notes = [...this.notes, ...aboutColors];
        moves = solved.steps;
        verdict = [make("p", "", this.summary(solved)), ...notes.map((note) => make("p", "hint", sentence(note)))];
      } catch (error) {
        problem = problemOf(error);
      }
    }
    byId("verdict", HTMLElement).replaceChildren(...(problem === undefined ? verdict : [showProblem(problem)]));
    this.jump.hidden = problem === undefined && unpainted > 0;
    this.jump.textContent = problem === undefined ? "See the solution ↓" : "Something is wrong: see why ↓";
    this.net.show(this.stickers, this.palette, problem?.suspects ?? []);
    this.player.load([...this.stickers], this.palette, moves);
  }

  private summary({ length, color, face: letter = "" }: Solved): string {
    const face = faceInWords(letter);
    const part = `${color ?? ""} ${this.choices[1].value}`;
    if (length === 0)
      return face === undefined ? "It is solved already." : `The ${part} is made already, at the ${face}.`;
    return `${counted(length, "move")}, the fewest possible.${face === undefined ? "" : ` The ${part} ends up at the ${face}.`}`;
  }
}
