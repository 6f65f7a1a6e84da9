// Files that a student chooses or drops, folders included.

import { element } from "./dom.js";

/** @typedef {Record<string, Uint8Array>} Uploads */

const MOST_FILES = 500;
const MOST_MEGABYTES = 20;
const TOO_MUCH = `That is more than ${MOST_FILES} files or ${MOST_MEGABYTES} MB. Choose only the lab's files.`;

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield [entry.fullPath.slice(1), await new Promise(file.file.bind(file))];
  } else if (!entry.name.startsWith(".")) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const more = () => new Promise(reader.readEntries.bind(reader));
    for (let batch = await more(); batch.length; batch = await more()) {
      for (const inner of batch) yield* filesIn(inner);
    }
  }
}

/** @param {(AsyncIterable<[string, File]> | [string, File][])[]} sources */
async function read(sources) {
  /** @type {Uploads} */
  const uploads = {};
  let [count, bytes] = [0, 0];
  for (const source of sources) {
    for await (const [path, file] of source) {
      count += 1;
      bytes += file.size;
      if (count > MOST_FILES || bytes > MOST_MEGABYTES << 20) throw new Error(TOO_MUCH);
      uploads[path] = new Uint8Array(await file.arrayBuffer());
    }
  }
  return uploads;
}

/** @type {(file: File | null) => [string, File][]} */
const named = (file) => (file ? [[file.name, file]] : []);

/** @param {(uploads: Promise<Uploads>) => void} take */
export function connectUploads(take) {
  const chooser = element("chooser", HTMLInputElement);
  element("open", HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    take(read([...(chooser.files ?? [])].map(named)));
    chooser.value = "";
  });

  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The editor would paste a dropped file into the one that it shows.
    event.preventDefault();
    event.stopPropagation();
    element("desk", HTMLElement).classList.toggle("is-dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    const sources = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesIn(entry) : named(item.getAsFile());
    });
    take(read(sources));
  };
  /** @param {Window | null} target */
  const listenOn = (target) => {
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      target?.addEventListener(type, onDrag, true);
    }
  };
  listenOn(window);
  const report = element("report", HTMLIFrameElement);
  report.addEventListener("load", () => listenOn(report.contentWindow));
}
