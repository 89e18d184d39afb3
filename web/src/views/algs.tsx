// A set's cases with their pictures and algorithms, to browse or to print.

import type { JSX } from "preact";

import { useAnswer } from "../library";
import { Picture, SETS } from "../parts/cases";
import { Action, Choice } from "../parts/controls";
import { Answer, counted, whole } from "../parts/words";
import { valueOf } from "../problem";
import { change, damage, state } from "../state";
import { stored } from "../stored";
import { Sheet } from "./sheet";

export function AlgsView(): JSX.Element {
  const cases = state.value.algs.case;
  const words: [string] | undefined = damage.value === undefined ? [cases] : undefined;
  const [pictures, listed] = [useAnswer("pictures", words), valueOf(useAnswer("algs", words))];
  const own = (name: string): string[] =>
    (stored.value.sheet?.algs ?? []).filter(([known]) => known === name).map(([, alg]) => alg);
  return (
    <>
      <section class="wide printed" aria-labelledby="set">
        <h2 id="set">{Object.hasOwn(SETS, cases) ? SETS[cases] : cases} algorithms</h2>
        <div class="row narrow">
          <Choice
            id="cases"
            label="Set"
            value={cases}
            options={SETS}
            onChoice={(value) => {
              change("algs", { case: value });
            }}
          />
          <Action onPress={print} isOff={listed === undefined}>
            Print
          </Action>
          <Action onPress={() => document.getElementById("your-sheet")?.scrollIntoView()}>Your sheet ↓</Action>
        </div>
        <div aria-live="polite">
          {words && (
            <Answer of={pictures}>
              {(all) => (
                <p class="hint">
                  {counted(all.length, "case")}. {[...new Set(all.map((one) => one.bottom))].join(" ")} The easiest
                  algorithm comes first, and a turn in brackets only lines up the top.
                </p>
              )}
            </Answer>
          )}
        </div>
        <ul id="listed" class="cases">
          {valueOf(pictures)?.map((one, index) => (
            <li key={one.case}>
              <Picture of={one} />
              <div>
                <h3>{one.case}</h3>
                {own(one.case)
                  .slice(0, 3)
                  .map((alg) => (
                    <p>
                      <code>{alg}</code> <span class="tag">yours</span>
                    </p>
                  ))}
                {listed?.[index]?.algs.map((alg) => (
                  <p>
                    <code>{whole(alg)}</code>
                  </p>
                )) ?? <p class="hint">Searching…</p>}
              </div>
            </li>
          ))}
        </ul>
      </section>
      <Sheet />
    </>
  );
}
