// usage: node serve.js FILE PORT
// Serves one page on this machine alone, with no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const [file, port] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  const isPage = /^\/(upstar\.html)?(\?|$)/.test(request.url);
  const page = isPage ? await readFile(file).catch(() => undefined) : undefined;
  response.writeHead(page ? 200 : 404, { "Content-Type": "text/html; charset=utf-8" });
  response.end(page ?? "Not found");
});
server.on("error", (error) => {
  console.error(`Cannot serve on port ${port}: ${error.message}`);
  process.exit(2);
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://localhost:${server.address().port}/upstar.html`);
});
