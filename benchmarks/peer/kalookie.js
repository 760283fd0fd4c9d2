// Kalookie for boardgame.io, as lightly as it can be written: the same moves, with simpler checks
// on melds, no news and no clock. Deals and shuffles come from the prepared game.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const RANKS = "A23456789TJQK";
const SEATS = [0, 1, 2, 3];
const face = (card) => card.replace("X=", "");
const bare = (card) => (card[0] === "X" ? "X" : card);
const value = (card) => ({ X: 25, A: 15 })[card[0]] || Math.min(10, RANKS.indexOf(card[0]) + 1);
const isMeld = (cards) => cards.length > 2 && [0, 1].some((at) => new Set(cards.map((card) => face(card)[at])).size === 1);

function giveUp(hand, cards) {
  return cards.every((card) => hand.includes(bare(card)) && hand.splice(hand.indexOf(bare(card)), 1));
}

function step(G, { meld, add, to, swap, in: into }) {
  const cards = (meld || add || swap).split(" ");
  if (meld) G.melds.push({ owner: G.up, cards: [] });
  const target = G.melds[to ?? into ?? G.melds.length - 1].cards;
  if (swap) {
    target.splice(target.findIndex((card) => card[0] === "X" && swap.startsWith(face(card))), 1);
    G.hands[G.up].push("X");
  }
  target.push(...cards);
  return giveUp(G.hands[G.up], cards) && isMeld(target);
}

function answer(G, seat) {
  if (!G.waiting.includes(seat)) return INVALID_MOVE;
  G.waiting.splice(G.waiting.indexOf(seat), 1);
  if (G.waiting.length) return;
  const price = Math.max(0, ...Object.values(G.bids));
  if (price) {
    const buyer = SEATS.map((n) => (G.up + n) % 4).find((other) => G.bids[other] === price);
    G.hands[buyer].push(G.pile.pop());
    G.tokens[buyer] -= price;
  }
  G.hands[G.up].push(G.stock.shift());
}

module.exports = (prepared) => {
  const luck = (G) => prepared[G.name].luck[G.lucky++];

  function beginTurn(G, thrower) {
    if (!G.stock.length && (G.refills || G.pile.length < 2)) return count(G);
    if (!G.stock.length) Object.assign(G, { stock: luck(G).stock.split(" "), pile: G.pile.slice(-1), refills: 1 });
    G.waiting = SEATS.filter((seat) => seat === G.up || (seat !== thrower && G.tokens[seat]));
    G.bids = {};
    const isDead = G.opened.every(Boolean) && G.melds.every(({ cards }) => cards.length === 4 && face(cards[0])[0] === face(cards[1])[0]);
    if (isDead && luck(G)) count(G);
  }

  function count(G) {
    G.hands.forEach((hand, seat) => hand.forEach((card) => (G.totals[seat] += value(card))));
    if (++G.round === 4) return;
    const deal = luck(G);
    Object.assign(G, { hands: deal.hands.map((hand) => hand.split(" ")), stock: deal.stock.split(" "), pile: [deal.up] });
    Object.assign(G, { up: (deal.dealer + 1) % 4, melds: [], refills: 0, opened: SEATS.map(() => false), tokens: SEATS.map(() => 5) });
    beginTurn(G, null);
  }

  const moves = {
    bid(G, seat, tokens) {
      if (seat === G.up || tokens > G.tokens[seat]) return INVALID_MOVE;
      G.bids[seat] = tokens;
      return answer(G, seat);
    },
    draw: (G, seat) => (seat === G.up ? answer(G, seat) : INVALID_MOVE),
    take(G, seat) {
      if (seat !== G.up || !G.waiting.includes(seat)) return INVALID_MOVE;
      G.hands[seat].push(G.pile.pop());
      G.waiting = [];
    },
    lay(G, seat, steps) {
      if (seat !== G.up || G.waiting.length || !steps.every((one) => step(G, one))) return INVALID_MOVE;
      G.opened[seat] = true;
      if (!G.hands[seat].length) count(G);
    },
    discard(G, seat, card) {
      if (seat !== G.up || G.waiting.length || !giveUp(G.hands[seat], [card])) return INVALID_MOVE;
      G.pile.push(card);
      if (!G.hands[seat].length) return count(G);
      G.up = (seat + 1) % 4;
      beginTurn(G, seat);
    },
  };

  const onServer = ([name, move]) => [
    name,
    { client: false, redact: name === "bid", move: ({ G, playerID }, given) => move(G, Number(playerID), given) },
  ];

  return {
    name: "kalookie",
    setup: (_, name) => ({ ...prepared[name].position, name, lucky: 0 }),
    turn: { activePlayers: ActivePlayers.ALL },
    moves: Object.fromEntries(Object.entries(moves).map(onServer)),
    playerView: ({ G: { hands, stock, pile, bids, round, up, waiting, melds, opened, tokens, totals }, playerID }) => ({
      round, up, waiting, melds, opened, tokens, totals,
      hand: hands[playerID] || null,
      bid: bids[playerID] ?? null,
      counts: hands.map((hand) => hand.length),
      stock: stock.length,
      top: pile[pile.length - 1] || null,
    }),
  };
};
