// Worker threads that take chunks from one queue. They start as they are needed.

import { Worker } from "node:worker_threads";
import type { Settings } from "../flags.js";
import type { Chunk } from "./lines.js";
import type { Answer } from "./worker.js";

type Task = { chunk: Chunk; resolve: (answer: Answer) => void; reject: (error: unknown) => void };
type Thread = { worker: Worker; tasks: Task[] };

// One chunk in hand and one waiting, so that a worker never idles while the main thread wakes.
const TASKS_PER_THREAD = 2;
// Left alone, V8 keeps enlarging the heap for short-lived objects, and memory would grow with the input.
const YOUNG_HEAP_MB = 12;

export class Pool {
  private readonly threads: Thread[] = [];
  private readonly queue: Task[] = [];

  constructor(
    private readonly size: number,
    private readonly settings: Settings,
  ) {}

  run(chunk: Chunk): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.queue.push({ chunk, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private dispatch(): void {
    while (this.queue.length > 0) {
      const thread =
        this.threads.find(({ tasks }) => tasks.length === 0) ??
        (this.threads.length < this.size
          ? this.start()
          : this.threads.find(({ tasks }) => tasks.length < TASKS_PER_THREAD));
      if (!thread) return;
      const task = this.queue.shift()!;
      thread.tasks.push(task);
      thread.worker.postMessage(task.chunk, [task.chunk.bytes.buffer]);
    }
  }

  private start(): Thread {
    const worker = new Worker(new URL("worker.mjs", import.meta.url), {
      workerData: this.settings,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    const thread: Thread = { worker, tasks: [] };
    worker.on("message", (answer: Answer) => {
      thread.tasks.shift()!.resolve(answer);
      this.dispatch();
    });
    worker.on("error", (error) => thread.tasks.forEach(({ reject }) => reject(error)));
    this.threads.push(thread);
    return thread;
  }
}
