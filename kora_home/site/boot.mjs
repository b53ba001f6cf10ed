// What JupyterLite's kernel loads in place of Pyodide: Pyodide with the course installed.
import * as real from "./pyodide.mjs";

async function archive() {
  // Checked with the server each time, so that an updated lesson never meets last week's checks.
  const reply = await fetch(new URL("course.bin", import.meta.url), { cache: "no-cache" });
  return new Response(reply.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function loadPyodide(options) {
  const [pyodide, course] = await Promise.all([
    real.loadPyodide({ ...options, packages: [], env: { PYTHONSTARTUP: "/tmp/startup.py" } }),
    archive(),
  ]);
  pyodide.unpackArchive(course, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
  // The learner's folder is searched last, since each look at it is a round trip to the page.
  pyodide.runPython("import sys; sys.path.sort(key=lambda folder: not folder)");
  pyodide.FS.writeFile("/tmp/startup.py", "__import__('kora_home.site.kernel').site.kernel.prepare(get_ipython())");
  return pyodide;
}
