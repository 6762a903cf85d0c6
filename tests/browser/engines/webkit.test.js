// WebKit has no headless mode here: run this under xvfb-run.
import { test } from "node:test";
import { muddleAndSolve } from "./main-job.js";

test("WebKit muddles and solves", (t) => muddleAndSolve(t, "WebKitWebDriver", { browserName: "MiniBrowser" }));
