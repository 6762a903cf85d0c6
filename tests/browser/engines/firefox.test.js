import { test } from "node:test";
import { muddleAndSolve } from "./main-job.js";

test("Firefox muddles and solves", (t) =>
  muddleAndSolve(t, "geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }));
