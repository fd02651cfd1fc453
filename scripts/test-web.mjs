// The second half of `npm run test:web`: the tests of web/dist. Arguments go to Node's test runner.

import { runTestsIn } from "./shell.mjs";

// One browser at a time: several on a small machine starve each other of frames.
runTestsIn("web/tests", ["--test-concurrency=1", ...process.argv.slice(2)]);
