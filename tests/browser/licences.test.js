import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openApp } from "./support/harness.js";

test("the page links to its own licence and its libraries'", async (t) => {
  const { page } = await openApp(t);
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  const text = await (await page.request.get(address)).text();
  assert.ok(text.includes(await readFile("LICENSE", "utf8")));
  const sections = text.split(/^=+$/m);
  const terms = (crate) => sections[sections.findIndex((section) => section.startsWith(`\n${crate} v`)) + 1];
  // One comes with its text, and one without.
  assert.match(terms("safetensors"), /Apache License|LICENSE: as given above/);
  assert.match(terms("yew"), /authors of yew\.\s+Permission is hereby granted/);
});
