// Compiles and runs copies of a program, one after another. `bulk/host.rs` has the protocol.

const util = require("node:util");
const vm = require("node:vm");

/**
 * Runs a copy against a pretended Node. Its text is compiled inside the copies' own context, so it
 * can use nothing from this file but its arguments.
 * @param {Function} copy
 * @param {string} input
 * @param {{output: string, require: (name: string) => any, format: Function}} outside
 */
function play(copy, input, outside) {
  /** @type {Record<string, Function[]>} */
  const listeners = {};
  const lines = input.trimEnd().split("\n");
  let isClosed = false;
  /** @type {(event: string, value?: string) => void} */
  const emit = (event, value) => {
    for (const listener of listeners[event] ?? []) listener(value);
  };
  /** @type {(text: unknown) => void} */
  const write = (text) => {
    outside.output += String(text);
    if (outside.output.length > 1 << 16) throw new RangeError();
  };
  const close = () => {
    if (isClosed) return;
    isClosed = true;
    emit("close");
  };
  /** @type {object} */
  const stream = {
    fd: 0,
    /** @type {(event: string, listener: Function) => object} */
    on: (event, listener) => {
      listeners[event] = [...(listeners[event] ?? []), listener];
      return stream;
    },
    close,
    resume() {},
    setEncoding() {},
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  };
  /** @type {Record<string, object>} */
  const modules = {
    readline: { createInterface: () => stream },
    fs: {
      /** @type {(path: unknown, encoding: unknown) => unknown} */
      readFileSync: (_, encoding) =>
        encoding ? input : outside.require("buffer").Buffer.from(input),
      existsSync: () => false,
      createReadStream: () => stream,
    },
  };
  /** @type {(name: string) => object} */
  const load = (name) => modules[name.replace("node:", "")] ?? outside.require(name);
  /** @type {(...values: unknown[]) => void} */
  const log = (...values) => write(`${outside.format(...values)}\n`);
  const exit = (code = 0) => {
    throw { exitCode: code };
  };
  const { platform } = outside.require("process");
  const process = { stdin: stream, stdout: { write }, exit, platform, env: {}, argv: [] };
  copy(load, process, { log, table: log, error() {} }, { exports: {} }, {}, ".");
  emit("data", input);
  for (const line of lines) if (!isClosed) emit("line", line);
  emit("end");
  close();
}

const context = vm.createContext({ job: {} }, { microtaskMode: "afterEvaluate" });
context.play = vm.runInContext(`(${play})`, context);
const start = new vm.Script("play(job.copy, job.input, job)");
const parameters = ["require", "process", "console", "module", "exports", "__dirname"];
/** @type {Function | undefined} */
let copy;

/** @type {(input: string, timeout: number) => [string, string]} */
function run(input, timeout) {
  const job = { copy, input, output: "", require, format: util.format };
  context.job = job;
  let status = "ok";
  try {
    start.runInContext(context, { timeout });
  } catch (/** @type {any} */ error) {
    if (error?.exitCode !== 0) status = /main\.cjs:(\d+)/.exec(error?.stack)?.[1] ?? "0";
  }
  // A variable that was never declared would outlive the run.
  for (const name of Object.keys(context)) if (name !== "play") delete context[name];
  return [status, job.output];
}

/** @type {(text: string) => [string, string]} */
function load(text) {
  try {
    copy = vm.compileFunction(text, parameters, { filename: "main.cjs", parsingContext: context });
    return ["ok", ""];
  } catch {
    return ["refused", ""];
  }
}

process.on("unhandledRejection", () => {});
let pending = Buffer.alloc(0);
process.stdin.on("data", (chunk) => {
  pending = Buffer.concat([pending, chunk]);
  const bodyStart = pending.indexOf("\n") + 1;
  const words = pending.toString("utf8", 0, bodyStart).trim().split(" ");
  if (bodyStart === 0 || pending.length < bodyStart + Number(words.at(-1))) return;
  const body = pending.toString("utf8", bodyStart);
  pending = Buffer.alloc(0);
  // The clock here is the wall's, and the machine may be busy.
  const [status, output] = words[0] === "run" ? run(body, 2 * Number(words[1])) : load(body);
  process.stdout.write(`\x1e${status} ${Buffer.byteLength(output)}\n${output}`);
});
