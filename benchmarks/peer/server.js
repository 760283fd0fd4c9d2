// boardgame.io with the prepared games on its tables: node server.js GAMES.json PORT
const fs = require("fs");
const { PostgresStore } = require("bgio-postgres");
const { createMatch } = require("boardgame.io/internal");
const { Server } = require("boardgame.io/server");
const kalookie = require("./kalookie");

const [file, port] = process.argv.slice(2);
const { DATABASE_URL, PATCHES } = process.env;

async function main() {
  const prepared = JSON.parse(fs.readFileSync(file));
  const game = { ...kalookie(prepared), disableUndo: true, deltaState: Boolean(PATCHES) };
  const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: +process.env.POOL || 5 } }) : undefined;
  const server = Server({ games: [game], db, origins: [] });
  await server.db.connect();
  for (const name of Object.keys(prepared)) {
    const match = createMatch({ game, numPlayers: 4, setupData: name });
    Object.values(match.metadata.players).forEach((player) => (player.credentials = `secret-${player.id}`));
    await server.db.createMatch(name, match);
  }
  await server.run({ port: { port: Number(port), host: "127.0.0.1" } });
}

main();
