// A worker samples which statement is running. `mod.rs` describes the calls.
const { writeSync } = require("node:fs");
const { Worker, isMainThread, workerData } = require("node:worker_threads");

const MOST_PROBES = 4096;
/** @type {SharedArrayBuffer} */
const shared = isMainThread ? new SharedArrayBuffer(16 * MOST_PROBES + 8) : workerData.shared;
const counts = new Float64Array(shared, 0, MOST_PROBES);
const costs = new Float64Array(shared, 8 * MOST_PROBES, MOST_PROBES);
// The first number is the running statement's probe, and the worker sleeps on the second.
const state = new Int32Array(shared, 16 * MOST_PROBES, 2);

function report() {
  counts.forEach((count, probe) => {
    if (count > 0) writeSync(2, `\ndicewalk-probe ${probe} ${count} ${costs[probe]}\n`);
  });
}

/** @param {number} probe */
exports.at = (probe) => {
  state[0] = probe;
  counts[probe] += 1;
  return true;
};

/** @type {<T>(probe: number, value: T) => T} */
exports.back = (probe, value) => {
  state[0] = probe;
  return value;
};

/** @param {number} milliseconds */
exports.start = (milliseconds) => {
  new Worker(__filename, { workerData: { shared, milliseconds } }).unref();
  process.on("exit", report);
};

if (!isMainThread) {
  const started = Date.now();
  for (let before = started; before - started < workerData.milliseconds; ) {
    Atomics.wait(state, 1, 0, 1);
    const now = Date.now();
    costs[Atomics.load(state, 0)] += (now - before) / 1000;
    before = now;
  }
  report();
  process.kill(process.pid, "SIGKILL");
}
