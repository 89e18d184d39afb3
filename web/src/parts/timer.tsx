// A cuber's timer: hold the space bar or the pad, let go to start, and press anything to stop.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);

export function Timer({ isOff, onTime }: { isOff: boolean; onTime: (milliseconds: number) => void }): JSX.Element {
  const [[, redraw], timer] = [useState(0), useRef({ phase: "idle", started: 0, time: 0 }).current];
  const enter = (phase: string): void => {
    timer.phase = phase;
    redraw((count) => count + 1);
  };
  const press = ({ timeStamp }: Event): void => {
    if (timer.phase === "running") {
      timer.time = Math.round(timeStamp - timer.started);
      enter("idle");
      onTime(timer.time);
    } else if (!isOff) enter("held");
  };
  const release = ({ timeStamp }: Event): void => {
    if (timer.phase !== "held") return;
    timer.started = timeStamp;
    enter("running");
  };
  useLayoutEffect(() => {
    const controller = new AbortController();
    // The space bar stays with any other control that has the focus.
    const isOurs = ({ key, target }: KeyboardEvent): boolean =>
      timer.phase === "running" ||
      (key === " " && (target instanceof Element ? target.matches("body, #timer, nav [aria-current]") : true));
    const listen = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void => {
      addEventListener(type, listener, { signal: controller.signal });
    };
    listen("keydown", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      if (event.key === "Escape") enter("idle");
      else if (!event.repeat) press(event);
    });
    listen("keyup", (event) => {
      if (isOurs(event)) event.preventDefault();
      if (event.key === " ") release(event);
    });
    listen("pointerdown", (event) => {
      if (timer.phase === "running" || (event.target instanceof Element && event.target.closest("#timer")))
        press(event);
    });
    listen("pointerup", release);
    // A control that was only clicked has no use for the space bar.
    listen("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });
    listen("pointercancel", () => {
      if (timer.phase === "held") enter("idle");
    });
    const ticks = timer.phase === "running" ? setInterval(enter, 100, "running") : undefined;
    return () => {
      controller.abort();
      clearInterval(ticks);
    };
  });
  // A screen reader and the Enter key click without pressing first.
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 0) return;
    press(event);
    release(event);
  };
  const shown =
    { running: ((performance.now() - timer.started) / 1000).toFixed(1), held: seconds(0) }[timer.phase] ??
    seconds(timer.time);
  return (
    <button
      type="button"
      id="timer"
      class={timer.phase}
      aria-disabled={isOff}
      aria-label={timer.phase === "running" ? "Stop the timer" : "Start the timer"}
      onClick={onClick}
    >
      {shown}
      <small>{timer.phase === "running" ? "Press anything to stop" : "Hold here or the space bar, and let go"}</small>
    </button>
  );
}
