import { type Endpoint, endpoint } from '#functions/platform/endpoint.ts';
import * as api from '#shared/api/board.ts';
import type { ParsedRequestOf, ReplyOf, Route } from '#shared/api/route.ts';
import { admit, type Visit } from './access.ts';
import { accept, askToJoin, decline, withdraw } from './asks.ts';
import { block, unblock } from './blocks.ts';
import { listPosts } from './lists.ts';
import { readMine } from './mine.ts';
import { closePost, deletePost, readPost, savePost } from './posts.ts';
import { deleteReply, saveReply } from './replies.ts';
import { moderate, readQueue, report, unban } from './reports.ts';
import { writingSeenBy } from './targets.ts';

type BoardRoute = Route & { access: 'user' };
type Logic<R extends BoardRoute, Result> = (visit: Visit, request: ParsedRequestOf<R>) => Promise<Result>;

/** Every route of the board goes through `admit`. */
const answering = <R extends BoardRoute>(route: R, logic: Logic<R, ReplyOf<R>>): Endpoint =>
  endpoint<BoardRoute>(route, (request, context) => logic(admit(context), request as ParsedRequestOf<R>));

const doing = <R extends BoardRoute>(route: R, logic: Logic<R, void>): Endpoint =>
  answering(route, (visit, request) => logic(visit, request).then(() => ({}) as ReplyOf<R>));

export const endpoints = [
  answering(api.listPostsRoute, listPosts),
  answering(api.readPostRoute, (visit, { post }) => readPost(visit, post)),
  answering(api.mineRoute, readMine),
  answering(api.queueRoute, readQueue),
  doing(api.savePostRoute, (visit, { post, ...content }) => savePost(visit, post, content)),
  doing(api.closePostRoute, (visit, { post, closed }) => closePost(visit, post, closed)),
  doing(api.deletePostRoute, (visit, { post }) => deletePost(visit, post)),
  doing(api.saveReplyRoute, (visit, { post, reply, text }) => saveReply(visit, post, reply, text)),
  doing(api.deleteReplyRoute, (visit, { post, reply }) => deleteReply(visit, post, reply)),
  doing(api.askRoute, (visit, { post, text }) => askToJoin(visit, post, text)),
  doing(api.withdrawRoute, (visit, { post }) => withdraw(visit, post)),
  doing(api.acceptRoute, (visit, { post, asker, space }) => accept(visit, post, asker, space)),
  doing(api.declineRoute, (visit, { post, asker }) => decline(visit, post, asker)),
  doing(api.reportRoute, (visit, { target, ...why }) => report(visit, target, why)),
  doing(api.blockRoute, async (visit, { target }) =>
    block(visit, (await writingSeenBy(visit, target)).author),
  ),
  doing(api.unblockRoute, ({ table, me }, { user }) => unblock(table, me.id, user)),
  doing(api.moderateRoute, (visit, { target, verdict }) => moderate(visit, target, verdict)),
  doing(api.unbanRoute, (visit, { user }) => unban(visit, user)),
];
