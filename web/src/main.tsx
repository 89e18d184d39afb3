// The page: its tabs, what it has to tell the user, and the view that the state names.

import { effect } from "@preact/signals";
import { render, type JSX } from "preact";

import { hasFailed, loadLibrary, retry } from "./library";
import { Action, download } from "./parts/controls";
import { keepSession } from "./session";
import { damage, show, state, VIEWS, type View } from "./state";
import { setAside, trouble, watchStorage } from "./stored";
import { update, workOffline } from "./updates";
import { AlgsView } from "./views/algs";
import { AnalyseView } from "./views/analyse";
import { exportData } from "./views/backup";
import { ContestView } from "./views/contest";
import { CubeView } from "./views/cube";
import { GameView } from "./views/game";
import { TrainView } from "./views/train";

const BODIES = {
  cube: CubeView,
  analyse: AnalyseView,
  algs: AlgsView,
  train: TrainView,
  game: GameView,
  contest: ContestView,
};
/** Keeping the rest of the site for offline use can wait until the first answer is shown. */
const OFFLINE_DELAY_MS = 1500;

function Notices(): JSX.Element {
  const [{ view }, unreadable] = [state.value, trouble.value?.unreadable];
  return (
    <div id="notices" role="alert">
      {damage.value !== undefined && (
        <p class="problem">
          <b>This link is damaged.</b> {damage.value} What could be read is filled in below.{" "}
          <Action
            onPress={() => {
              show(view);
            }}
          >
            Go on with that
          </Action>
        </p>
      )}
      {hasFailed.value && (
        <p class="problem">
          <b>A download failed.</b> Check your connection. Nothing that you entered is lost.{" "}
          <Action onPress={retry}>Retry</Action>
        </p>
      )}
      {trouble.value && ["analyse", "algs", "train"].includes(view) && (
        <p class="problem">
          <b>{trouble.value.why}</b> New progress and sheets last only until you close this tab.{" "}
          <Action onPress={exportData}>Export them</Action>{" "}
          {unreadable !== undefined && (
            <>
              <Action
                onPress={() => {
                  download("fewest-unreadable.txt", unreadable);
                }}
              >
                Download the old data
              </Action>{" "}
              <Action onPress={setAside}>Set it aside</Action>
            </>
          )}
        </p>
      )}
      {update.value && (
        <p class="news">
          A new version is ready. <Action onPress={() => update.value?.postMessage("take over")}>Switch to it</Action>
        </p>
      )}
    </div>
  );
}

function Page(): JSX.Element {
  const { view } = state.value;
  const Body = BODIES[view];
  return (
    <>
      <header>
        <h1>fewest</h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, title]) => (
            <button
              type="button"
              aria-current={name === view ? "page" : undefined}
              onClick={() => {
                show(name as View);
              }}
            >
              {title}
            </button>
          ))}
        </nav>
      </header>
      <Notices />
      <main>
        <Body />
      </main>
      <footer class="hint">Everything runs on your device. To share what you see, copy the address.</footer>
    </>
  );
}

keepSession();
loadLibrary();
watchStorage();
document.body.replaceChildren();
render(<Page />, document.body);
effect(() => {
  document.title = `${VIEWS[state.value.view]} · fewest`;
});
// A file that misses its place would otherwise be opened in place of the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files") === true) event.preventDefault();
  });
}
// Where a browser has no service workers, the page only lacks its offline copy.
setTimeout(() => void workOffline().catch(() => undefined), OFFLINE_DELAY_MS);
