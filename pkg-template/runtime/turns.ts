// Searches queue for turns of the event loop, so that a dozen of them hold it no longer than one does.
// The build for workerd swaps this file for turns-workerd.ts.

/** Lets timers, input and painting run first. `setTimeout` comes last because browsers delay it by 4 ms. */
function inNextTask(callback: () => void): void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  if (setImmediate) return void setImmediate(callback);
  if (typeof MessageChannel === "undefined") return void setTimeout(callback);
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener("message", () => {
    port1.close();
    callback();
  });
  port1.start();
  port2.postMessage(null);
}

const waiting: (() => void)[] = [];
let turnsGiven = 0;

/** Of the tasks that are asked to give one turn, the first to run gives it. */
function scheduleTurn(): void {
  const turn = turnsGiven;
  inNextTask(() => {
    if (turn !== turnsGiven) return;
    turnsGiven++;
    waiting.shift()!();
    if (waiting.length > 0) scheduleTurn();
  });
}

/** Every request schedules a task of its own, since an earlier one may never run: fake timers drop theirs. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    scheduleTurn();
  });
}
