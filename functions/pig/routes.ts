import { type Context, endpoint } from '#functions/platform/endpoint.ts';
import { reportOn } from '#functions/scores/board.ts';
import { type GameItem, gameKey } from '#functions/scores/games.ts';
import { movePigRoute, type RankedPig, rankedPigRoute, startPigRoute } from '#shared/api/pig.ts';
import { afterMove, asOf, nextMatch } from './match.ts';
import { type Match, readMatch, saveMatch, streakName } from './store.ts';

type Asker = Context<typeof rankedPigRoute>;

async function replyWith(match: Match | undefined, { table, now, caller }: Asker): Promise<RankedPig> {
  if (!match) return { streak: 0 };
  const { number, steps, ending, streak } = match;
  const reply = { game: { number, steps, ending }, streak };
  if (ending !== 'won') return reply;
  const game = await table.get<GameItem>(gameKey(caller.userId, streakName(match)));
  // Right after a crash, the board may not have this win yet.
  if (game?.score !== streak) return reply;
  return { ...reply, posted: await reportOn(table, caller.userId, game, now()) };
}

/** A roll is told only once it is stored. Of two requests at once, both are told the one that was. */
async function change(asker: Asker, decide: (match?: Match) => Match | undefined): Promise<RankedPig> {
  const { userId } = asker.caller;
  for (;;) {
    const stored = await readMatch(asker.table, userId);
    const match = stored && asOf(asker.now(), stored);
    const changed = decide(match);
    if (!changed) return replyWith(match, asker);
    if (await saveMatch(asker, userId, stored, changed)) return replyWith(changed, asker);
  }
}

export const endpoints = [
  endpoint(rankedPigRoute, (_request, asker) => change(asker, () => undefined)),

  endpoint(startPigRoute, (_request, asker) =>
    change(asker, (last) => (last && !last.ending ? undefined : nextMatch(last, asker.now()))),
  ),

  endpoint(movePigRoute, (request, asker) =>
    change(asker, (match) => match && afterMove(match, request, asker.now())),
  ),
];
