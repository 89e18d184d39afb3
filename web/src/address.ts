// A view's input lives after the # of the address, which a browser never sends to the host.

import { START, VIEWS, withCube, type State, type View } from "./state";

/** Each view's names in a link. A pattern says what a value may be. */
const NAMES: Record<View, Record<string, RegExp | undefined>> = {
  cube: {
    scramble: undefined,
    stickers: undefined,
    metric: /^(htm|qtm)$/i,
    goal: /^(solved|face|layer)$/i,
    step: /^\d\d?$/,
  },
  analyse: { scramble: undefined, stickers: undefined, case: undefined, bottom: /^[WYGBRO]*$/ },
  algs: { case: undefined },
  train: { case: undefined, first: /^[0-7]$/ },
  game: { from: undefined, to: undefined, reach: undefined },
  contest: { problem: /^(pocket-cube|number-game|cf887c|hdu4801|cf134b)$/ },
};

export function addressOf({ view, cube, solving, analyse, algs, train, game, contest }: State): string {
  const unusual = (fields: Record<string, string>, usual: Record<string, string>): [string, string][] =>
    Object.entries(fields).filter(([name, value]) => value !== usual[name]);
  const withCommas = (board: string): string => (/^\d+( \d+){2}$/.test(board) ? board.replaceAll(" ", ",") : board);
  const [entered, step] = [unusual({ ...cube, step: "0" }, START.cube), unusual({ step: cube.step }, { step: "0" })];
  const pairs = {
    cube: [...entered, ...unusual(solving, START.solving), ...step],
    analyse: [["view", view], ...entered, ...unusual(analyse, START.analyse)],
    algs: Object.entries({ view, case: algs.case }),
    train: Object.entries({ view, ...train }),
    game: [["from", withCommas(game.from)], game.aim === "to" ? ["to", withCommas(game.to)] : ["reach", game.reach]],
    contest: Object.entries({ view, problem: contest.problem }),
  }[view];
  // Primes and question marks stay encoded, since chat programs cut them off the end of a link.
  return new URLSearchParams(pairs).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
}

/** The state with a link's view in it, and what is wrong with the link. The other views keep what they have. */
export function opened(before: State, hash: string): [State, string | undefined] {
  const link = new URLSearchParams(hash);
  const isGame = ["from", "to", "reach"].some((name) => link.has(name));
  const view = Object.keys(VIEWS).find((known) => known === link.get("view")) ?? (isGame ? "game" : "cube");
  const names = NAMES[view as View];
  const read = <T extends Record<string, string>>(usual: T): T => {
    const value = (name: string): string | undefined => {
      const [given, pattern] = [name in names ? link.get(name) : null, names[name]];
      if (given === null || pattern?.test(given) === false) return undefined;
      return pattern?.ignoreCase === true ? given.toLowerCase() : given;
    };
    return Object.fromEntries(Object.entries(usual).map(([name, other]) => [name, value(name) ?? other])) as T;
  };
  const [damage, state] = [damageOf(hash, link, view as View), { ...before, view: view as View }];
  const cube = read({ ...START.cube });
  // A link with no cube in it takes none away.
  const withOwnCube = (): State => (cube.scramble + cube.stickers === "" ? state : withCube(state, cube));
  const aim = link.has("reach") ? "reach" : "to";
  const after = {
    cube: () => ({ ...withOwnCube(), solving: read(START.solving) }),
    analyse: () => ({ ...withOwnCube(), analyse: read(START.analyse) }),
    algs: () => ({ ...state, algs: read(before.algs) }),
    train: () => ({ ...state, train: read(before.train) }),
    game: () => ({ ...state, game: read({ ...before.game, from: "", aim, [aim]: "" }) }),
    contest: () => ({ ...state, contest: read(before.contest) }),
  };
  return [after[state.view](), damage];
}

function damageOf(hash: string, link: URLSearchParams, view: View): string | undefined {
  const quoted = (text: string): string => `“${text.slice(0, 40)}”`;
  const [names, parts] = [NAMES[view], hash.split("&").filter((part) => part !== "")];
  if (hash.includes("&amp;")) return "It has “&amp;” where “&” belongs.";
  const cut = parts.find((part) => !part.includes("=") || /%.?$/.test(part));
  if (cut !== undefined || hash.endsWith("&")) return `It seems to be cut short at ${quoted(cut ?? "&")}.`;
  for (const [name, value] of link) {
    if (link.getAll(name).length > 1) return `It has ${quoted(name)} twice.`;
    if (name !== "view" && !Object.hasOwn(names, name)) return `It has ${quoted(name)}, which means nothing here.`;
    if (name === "view" ? value !== view : names[name]?.test(value) === false)
      return `This page has no ${name} ${quoted(value)}.`;
  }
  if (link.has("scramble") && link.has("stickers")) return "It has both a scramble and stickers.";
  if (view === "game" && !link.has("from")) return "It doesn't say which board to start from.";
  if (view === "game" && link.has("to") === link.has("reach"))
    return "It must have either a board to reach or a number to write.";
  return undefined;
}
