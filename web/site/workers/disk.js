// The files and devices that a run finds, on Emscripten's file system in memory.

/**
 * The part of that file system which we use.
 * @typedef {{tty?: object}} Stream
 * @typedef {(stream: Stream, heap: Int8Array, offset: number, length: number) => number} Transfer
 * @typedef {object} FileSystem
 * @property {(Stream | null)[]} streams
 * @property {new (code: number) => Error} ErrnoError
 * @property {(major: number, minor: number) => number} makedev
 * @property {(device: number, operations: object) => void} registerDevice
 * @property {(path: string, device: number) => void} mkdev
 * @property {(path: string, flags: string) => Stream} open
 * @property {(stream: Stream, ...rest: unknown[]) => number} write
 * @property {(path: string) => {mode: number, size: number}} lstat
 * @property {(path: string, dontFollow: boolean) => {exists: boolean}} analyzePath
 * @property {(mode: number) => boolean} isDir
 * @property {(mode: number) => boolean} isFile
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, content: Uint8Array | string) => void} writeFile
 * @property {(path: string, mode: number) => void} chmod
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(path: string) => void} rmdir
 * @property {(path: string) => void} unlink
 */

export const HOME = "/scratch";
export const WORKING_FOLDER = `${HOME}/submission`;
const WRITABLE = [HOME, "/tmp"];
const READ_ONLY = ["/", "/dev", "/dev/shm", "/dev/shm/tmp", "/home", "/home/web_user", "/lib"];
const DEVICE_FAMILY = 90;
const ROWS_AND_COLUMNS = [24, 80];

export class Disk {
  #devices = 0;
  bytesLeft = Number.POSITIVE_INFINITY;

  /**
   * @param {FileSystem} files
   * @param {() => void} onFull
   */
  constructor(files, onFull) {
    this.files = files;
    const write = files.write;
    files.write = (stream, ...rest) => {
      const count = write(stream, ...rest);
      this.bytesLeft -= stream.tty ? 0 : count;
      if (this.bytesLeft < 0) onFull();
      return count;
    };
  }

  /**
   * @param {string} name
   * @param {(bytes: Uint8Array) => void} write
   * @param {() => Uint8Array} read
   */
  addDevice(name, write, read = () => new Uint8Array()) {
    const device = this.files.makedev(DEVICE_FAMILY, this.#devices++);
    this.files.registerDevice(device, {
      open: (/** @type {Stream} */ stream) => {
        stream.tty = { ops: { ioctl_tiocgwinsz: () => ROWS_AND_COLUMNS } };
        Object.assign(stream, { seekable: false });
      },
      /** @type {Transfer} */
      read: (_, heap, offset, length) => {
        const bytes = read().subarray(0, length);
        heap.set(bytes, offset);
        return bytes.length;
      },
      /** @type {Transfer} */
      write: (_, heap, offset, length) => {
        write(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    });
    this.files.mkdev(`/dev/${name}`, device);
  }

  /** Leaves a run nowhere to write but the folders that `reset` empties. */
  lock() {
    for (const path of READ_ONLY) this.files.chmod(path, 0o555);
  }

  /**
   * Removes what the last run left, and opens these devices as descriptors 0, 1 and so on.
   * @param {string[]} devices
   */
  reset(devices) {
    this.bytesLeft = Number.POSITIVE_INFINITY;
    this.files.chdir("/");
    for (const folder of WRITABLE) {
      this.files.mkdirTree(folder);
      this.#empty(folder);
    }
    this.files.mkdirTree(WORKING_FOLDER);
    this.files.chdir(WORKING_FOLDER);
    this.files.streams.length = 0;
    for (const device of devices) this.files.open(`/dev/${device}`, "r+");
  }

  /**
   * @param {string} path
   * @param {Uint8Array | string} content
   */
  write(path, content) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, content);
  }

  /**
   * @param {string} path
   * @param {number} largest
   * @returns {[kind: string, content?: Uint8Array]}
   */
  read(path, largest) {
    if (!this.files.analyzePath(path, true).exists) return ["missing"];
    const { mode, size } = this.files.lstat(path);
    if (!this.files.isFile(mode)) return ["not_plain"];
    return size > largest ? ["too_large"] : ["content", this.files.readFile(path)];
  }

  /**
   * The plain files of the working folder, by paths that begin with `./`.
   * @returns {Generator<[string, Uint8Array]>}
   */
  *readAll(folder = ".") {
    for (const name of this.#namesIn(`${WORKING_FOLDER}/${folder}`)) {
      const path = `${folder}/${name}`;
      const { mode } = this.files.lstat(`${WORKING_FOLDER}/${path}`);
      if (this.files.isDir(mode)) yield* this.readAll(path);
      if (this.files.isFile(mode)) yield [path, this.files.readFile(`${WORKING_FOLDER}/${path}`)];
    }
  }

  /** @param {string} folder */
  #namesIn(folder) {
    return this.files.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  /** @param {string} folder */
  #empty(folder) {
    this.files.chmod(folder, 0o777);
    for (const name of this.#namesIn(folder)) {
      const path = `${folder}/${name}`;
      if (this.files.isDir(this.files.lstat(path).mode)) {
        this.#empty(path);
        this.files.rmdir(path);
      } else {
        this.files.unlink(path);
      }
    }
  }
}
