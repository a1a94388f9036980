// Compiles and runs candidates, one after another. `execute/host.rs` has the protocol.
//
// Each runs in a new context, against a fake Node whose event loop is a list of tasks.

const util = require("node:util");
const vm = require("node:vm");

const FILE = "main.cjs";
const USUAL_GLOBALS = "Buffer structuredClone TextDecoder TextEncoder URL performance".split(" ");

/** One run of a candidate: its streams, its tasks and its end. */
class Run {
  /** @param {string} input @param {number} mostOutput */
  constructor(input, mostOutput) {
    this.input = Buffer.from(input);
    this.lines = input.replace(/\n$/, "").split("\n");
    this.mostOutput = mostOutput;
    this.output = "";
    /** @type {string | undefined} Set once it has ended. */
    this.status = undefined;
    /** @type {Function[]} */
    this.tasks = [];
    /** @type {Record<string, Function[]>} */
    this.listeners = {};
    /** @type {Function[]} Each waits for one line. */
    this.questions = [];
    this.isClosed = false;
  }

  /** @param {unknown} text @returns {boolean} */
  write(text) {
    if (this.status === undefined) this.output += String(text);
    if (this.output.length > this.mostOutput) this.end("stopped");
    return true;
  }

  /** @param {string} status @returns {never} */
  end(status) {
    this.status ??= status;
    throw new Error("ended");
  }

  /** @param {any} error @returns {void} */
  crash(error) {
    const isLate = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    this.status ??= isLate ? "stopped" : (/main\.cjs:(\d+)/.exec(error?.stack)?.[1] ?? "0");
  }

  /** @param {string} event @param {unknown} [value] @returns {void} */
  emit(event, value) {
    for (const listener of this.listeners[event] ?? []) listener(value);
  }

  /** @param {string} event @returns {void} */
  emitOnce(event) {
    const listeners = this.listeners[event] ?? [];
    this.listeners[event] = [];
    for (const listener of listeners) listener();
  }

  /** @returns {void} */
  close() {
    this.isClosed = true;
    this.emitOnce("close");
  }

  /** @returns {void} */
  feed() {
    this.emit("data", this.input.toString());
    while (this.lines.length > 0 && !this.isClosed) {
      const [line, answer] = [this.lines.shift(), this.questions.shift()];
      if (answer) {
        answer(line);
        // The callback may need a turn of the event loop before it asks again.
        this.tasks.unshift(() => this.feed());
        this.listeners.data = [];
        return;
      }
      this.emit("line", line);
    }
    this.emitOnce("end");
    this.close();
  }

  /** An event emitter that `for await` also gets `items` from. @param {unknown[]} items @returns {any} */
  emitter(items) {
    /** @type {object} */
    const emitter = {
      /** @type {(event: string, listener: Function) => object} */
      on: (event, listener) => {
        this.listeners[event] = [...(this.listeners[event] ?? []), listener];
        return emitter;
      },
      [Symbol.asyncIterator]: () => [...items].values(),
    };
    return emitter;
  }

  /** @param {object} stdin @returns {object} */
  pretendedFs(stdin) {
    let offset = 0;
    /** @type {(file: unknown, text: unknown) => void} */
    const write = (file, text) => {
      if (file === 1 || file === "/dev/stdout") this.write(text);
    };
    return {
      /** @type {(file: unknown, encoding: unknown) => unknown} */
      readFileSync: (_, encoding) => (encoding ? this.input.toString() : Buffer.from(this.input)),
      /** @type {(file: unknown, into: Buffer, at?: number, most?: number) => number} */
      readSync: (_, into, at = 0, most = into.length - at) => {
        const count = this.input.copy(into, at, offset, offset + most);
        offset += count;
        return count;
      },
      writeSync: write,
      writeFileSync: write,
      appendFileSync: write,
      existsSync: () => false,
      createReadStream: () => stdin,
    };
  }

  /** @param {string} argument @returns {Record<string, any>} */
  globals(argument) {
    const nothing = () => {};
    const stream = { resume: nothing, pause: nothing, setEncoding: nothing };
    const stdin = Object.assign(this.emitter([this.input]), stream, { fd: 0 });
    const reader = Object.assign(this.emitter(this.lines), {
      close: () => this.close(),
      /** @type {(prompt: string, answer: Function) => void} */
      question: (prompt, answer) => {
        this.write(prompt);
        this.questions.push(answer);
      },
    });
    /** @type {(task: Function, delay?: number, ...values: unknown[]) => number} */
    const later = (task, _, ...values) => this.tasks.push(() => task(...values));
    /** @type {(task: Function) => number} */
    const soon = (task) => this.tasks.unshift(task);
    const ownProcess = Object.assign(this.emitter([]), {
      stdin,
      stdout: { fd: 1, write: (/** @type {unknown} */ text) => this.write(text) },
      stderr: { fd: 2, write: nothing },
      platform: process.platform,
      env: {},
      argv: argument ? ["node", FILE, argument] : ["node", FILE],
      nextTick: soon,
      exit: (code = 0) => {
        this.emitOnce("exit");
        this.end(code === 0 ? "ok" : "0");
      },
    });
    /** @type {Record<string, object>} */
    const modules = {
      fs: this.pretendedFs(stdin),
      readline: { createInterface: () => reader },
      process: ownProcess,
    };
    /** @type {(name: string) => object} */
    const load = (name) => modules[name.replace("node:", "")] ?? require(name);
    /** @type {(...values: unknown[]) => boolean} */
    const log = (...values) => this.write(`${util.format(...values)}\n`);
    const main = { exports: {} };
    return {
      ...Object.fromEntries(USUAL_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)])),
      console: { log, info: log, table: log, error: nothing, warn: nothing },
      process: ownProcess,
      require: Object.assign(load, { main }),
      module: main,
      setTimeout: later,
      setImmediate: later,
      queueMicrotask: soon,
    };
  }
}

const nextTask = new vm.Script("dicewalkTask()");
/** This script evaluates to a function with the candidate as its body. */
let candidate = new vm.Script("");
let current = new Run("", 0);

/** @type {(input: string, milliseconds: number, mostOutput: number, argument: string) => Promise<[string, string]>} */
async function run(input, milliseconds, mostOutput, argument) {
  current = new Run(input, mostOutput);
  const context = vm.createContext(current.globals(argument), { microtaskMode: "afterEvaluate" });
  vm.runInContext("var global = globalThis", context);
  const main = candidate.runInContext(context);
  current.tasks.push(
    () => main(context.module.exports, FILE, "."),
    () => current.feed(),
  );
  const started = performance.now();
  while (current.status === undefined) {
    context.dicewalkTask = current.tasks.shift() ?? (() => context.process.exit());
    const timeout = Math.ceil(milliseconds - (performance.now() - started));
    try {
      if (timeout <= 0) current.end("stopped");
      nextTask.runInContext(context, { timeout });
    } catch (error) {
      current.crash(error);
    }
    // Node now reports any promise that was rejected in that task.
    await new Promise(setImmediate);
  }
  const microseconds = Math.round(1000 * (performance.now() - started));
  return [`${current.status} ${microseconds}`, current.output];
}

/** @type {(text: string) => [string, string]} */
function load(text) {
  try {
    const body = text.replace(/^#!/, "//");
    const wrapped = `(function (exports, __filename, __dirname) { ${body}\n})`;
    candidate = new vm.Script(wrapped, { filename: FILE });
    return ["ok", ""];
  } catch {
    return ["refused", ""];
  }
}

process.on("unhandledRejection", (error) => current.crash(error));
let pending = Buffer.alloc(0);
process.stdin.on("data", async (chunk) => {
  pending = Buffer.concat([pending, chunk]);
  const bodyStart = pending.indexOf("\n") + 1;
  const words = pending.toString("utf8", 0, bodyStart).trim().split(" ");
  if (bodyStart === 0 || pending.length < bodyStart + Number(words.pop())) return;
  const body = pending.toString("utf8", bodyStart);
  pending = Buffer.alloc(0);
  // The budget is doubled, since this is wall-clock time and the machine may be busy.
  const [reply, output] =
    words[0] === "run"
      ? await run(body, 2 * Number(words[1]), Number(words[2]), words[3].slice(0, -1))
      : load(body);
  process.stdout.write(`\x1e${reply} ${Buffer.byteLength(output)}\n${output}`);
});
