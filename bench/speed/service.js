/* An embedding service that answers at once, so that only Seams is timed. It tells its parent its address. */
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const DIMENSIONS = 384;
const vectors = Array.from({ length: 100 }, (_, seed) =>
  JSON.stringify({ vector: Array.from({ length: DIMENSIONS }, (_, at) => Math.sin((seed + 1) * (at + 1))) }),
);

const server = createServer(async (request, response) => {
  const { text } = await json(request);
  response.writeHead(200, { 'content-type': 'application/json' }).end(vectors[text.length % vectors.length]);
});
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
