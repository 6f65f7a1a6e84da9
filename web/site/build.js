// Puts the site together. scripts/site calls it: node build.js DIR ENGINE.wasm NOTICES [PACK.zip]...

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { load } from "./workers/host.js";
import { decode } from "./workers/mailbox.js";

const SITE = fileURLToPath(new URL(".", import.meta.url));
const MODULES = join(SITE, "../node_modules");
const BUILT_IN = ["twist", "scrabble", "ghost"];
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
/** The service worker unpacks these, since a plain host may compress nothing. */
const LARGEST = ["engine.wasm", "pyodide/pyodide.asm.wasm"];
const SERVICE_WORKER = "offline.js";
const RULE = "=".repeat(100);

/**
 * Asks the engine itself about a lab, which also proves that the site can open it.
 * @param {BufferSource} engine
 * @param {string} lab
 * @param {Uint8Array} [pack]
 * @returns {Promise<import("./page/types.js").Lab>}
 */
async function describe(engine, lab, pack) {
  let news = "";
  const serve = await load(engine, {
    request: () => JSON.stringify({ task: "describe", lab, files: pack ? ["/pack"] : [] }),
    file: () => pack,
    tell: (_, bytes) => {
      news = decode(bytes);
    },
  });
  serve();
  const { result, message } = JSON.parse(news);
  if (!result) throw new Error(message.includes(lab) ? message : `${lab}: ${message}`);
  return { ...result, id: lab, is_packed: Boolean(pack) };
}

/**
 * @param {string} out
 * @param {BufferSource} engine
 * @param {string[]} packs
 */
async function addLabs(out, engine, packs) {
  const labs = await Promise.all(packs.length ? [] : BUILT_IN.map((name) => describe(engine, name)));
  for (const [index, path] of packs.entries()) {
    const lab = await describe(engine, path, readFileSync(path));
    if (labs.some(({ name }) => name === lab.name)) throw new Error(`two packs are of the lab ${lab.name}`);
    labs.push({ ...lab, id: `packs/${index + 1}.zip` });
    cpSync(path, join(out, labs[index].id));
  }
  writeFileSync(join(out, "labs.json"), JSON.stringify(labs));
  return labs;
}

/**
 * Gives the folders of the packages that went into the bundles.
 * @param {string} outdir
 */
async function addScripts(outdir) {
  const entryPoints = ["page/page.js", "page/page.css", "workers/engine.js", "workers/python.js"].map((file) =>
    join(SITE, file),
  );
  const options = { bundle: true, minify: true, metafile: true, entryNames: "[name]", absWorkingDir: MODULES };
  const { metafile } = await build({ ...options, entryPoints, outdir, format: "esm" });
  const packages = Object.keys(metafile?.inputs ?? {}).map((path) => path.match(/^(@[^/]+\/)?[^./][^/]*/)?.[0]);
  return [...new Set(packages)].flatMap((name) => (name ? [join(MODULES, name)] : [])).sort();
}

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version}: ${license}`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}

/**
 * @param {string} out
 * @param {string} rustNotices
 * @param {string[]} packages
 */
function addNotices(out, rustNotices, packages) {
  const ours = ["NOTICE.txt", ...readdirSync(join(SITE, "licences")).map((file) => `licences/${file}`)];
  const files = [...ours, "../../cases/NOTICE.txt"].map((file) => join(SITE, file));
  files.push(join(rustNotices, "rust-crates.txt"));
  const [preface, ...others] = files.map((file) => readFileSync(file, "utf8"));
  const sections = [preface, ...[join(MODULES, "pyodide"), ...packages].map(packageNotice), ...others];
  writeFileSync(join(out, "NOTICES.txt"), sections.join(`\n${RULE}\n\n`));
  cpSync(join(rustNotices, "rust-standard-library.html"), join(out, "rust-standard-library.html"));
}

/** @param {string} out */
function addServiceWorker(out) {
  const paths = readdirSync(out, { recursive: true, encoding: "utf8" }).map((file) => join(out, file));
  const needed = paths.filter((path) => statSync(path).isFile() && !/^(NOTICES|rust-)/.test(basename(path))).sort();
  const hash = createHash("sha256");
  for (const path of needed) hash.update(readFileSync(path));
  const site = { version: hash.digest("hex"), files: needed.map((path) => relative(out, path).replaceAll("\\", "/")) };
  const source = readFileSync(join(SITE, "workers", SERVICE_WORKER), "utf8");
  writeFileSync(join(out, SERVICE_WORKER), source.replace('"SITE"', JSON.stringify(JSON.stringify(site))));
  return needed.reduce((sum, path) => sum + statSync(path).size, 0);
}

/** @param {string[]} args */
async function main([folder, enginePath, rustNotices, ...packs]) {
  const out = mkdtempSync(join(tmpdir(), "grader-site-"));
  try {
    const labs = await addLabs(out, readFileSync(enginePath), packs);
    cpSync(enginePath, join(out, "engine.wasm"));
    for (const file of ["index.html", "icon.svg"]) cpSync(join(SITE, file), join(out, file));
    for (const file of PYODIDE) cpSync(join(MODULES, "pyodide", file), join(out, "pyodide", file));
    for (const file of LARGEST) {
      writeFileSync(join(out, `${file}.packed`), gzipSync(readFileSync(join(out, file))));
      rmSync(join(out, file));
    }
    addNotices(out, rustNotices, await addScripts(out));
    const megabytes = (addServiceWorker(out) / 1e6).toFixed(1);
    // An earlier build's packs must not stay published.
    if (existsSync(join(folder, SERVICE_WORKER))) rmSync(join(folder, "packs"), { recursive: true, force: true });
    for (const entry of readdirSync(out)) cpSync(join(out, entry), join(folder, entry), { recursive: true });
    console.log(`Wrote ${folder} (${megabytes} MB), with ${labs.map((lab) => lab.title).join(", ")}.`);
  } finally {
    rmSync(out, { recursive: true });
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
