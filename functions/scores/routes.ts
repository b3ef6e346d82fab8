import { endpoint } from '#functions/platform/endpoint.ts';
import { changeIdentityRoute, ownBoardRoute, publicBoardRoute, submitGameRoute } from '#shared/api/scores.ts';
import { runningLadder, standingOf, topOf } from './board.ts';
import { bestOn, changePlayer, newNickname, type Player, readPlayer } from './player.ts';
import { submit } from './submission.ts';

const identityOf = ({ nickname, hidden }: Player) => ({ nickname, hidden });

export const endpoints = [
  endpoint(submitGameRoute, (submission, context) => submit(context, context.caller.userId, submission)),

  endpoint(publicBoardRoute, async (choice, { table, now }) => {
    const ladder = runningLadder(choice, now());
    return { span: ladder.span, top: await topOf(table, ladder) };
  }),

  endpoint(ownBoardRoute, async (choice, { table, now, caller: { userId } }) => {
    const ladder = runningLadder(choice, now());
    const [top, player] = await Promise.all([topOf(table, ladder, userId), readPlayer(table, userId)]);
    const best = bestOn(player, ladder);
    return {
      span: ladder.span,
      top,
      identity: player && identityOf(player),
      own: player && best && (await standingOf(table, userId, player, best)),
    };
  }),

  endpoint(changeIdentityRoute, async ({ redraw, hidden }, context) => {
    const changed = await changePlayer(context, context.caller.userId, (player) => ({
      nickname: redraw ? newNickname() : player.nickname,
      hidden: hidden ?? player.hidden,
    }));
    return identityOf(changed);
  }),
];
