// Starts the machine's own browser, for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const PROGRAMS = {
  chrome: { variable: "CHROMIUM", names: ["chromium", "chromium-browser", "google-chrome"] },
  firefox: { variable: "FIREFOX", names: ["firefox-esr", "firefox"] },
};

/** @param {keyof typeof PROGRAMS} browser */
export function launch(browser = "chrome") {
  const { variable, names } = PROGRAMS[browser];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env[variable] ?? onPath;
  if (!executablePath) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  // Chromium refuses to start its own sandbox as root, which is how containers run.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    browser,
    executablePath,
    args: browser === "chrome" ? ["--disable-gpu", "--disable-quic", ...asRoot] : [],
    defaultViewport: { width: 1440, height: 900 },
    timeout: 120_000,
  });
}
