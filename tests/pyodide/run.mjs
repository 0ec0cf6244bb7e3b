// Runs a Python script in Pyodide, after installing every wheel of a folder: run.mjs FOLDER SCRIPT

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = createRequire(join(folder, "node_modules/"))("pyodide");
const pyodide = await loadPyodide();
const wheels = readdirSync(folder).filter((name) => name.endsWith(".whl"));
await pyodide.loadPackage(
  wheels.map((name) => join(folder, name)),
  { messageCallback: () => {} },
);
pyodide.runPython(readFileSync(script, "utf8"));
