import type { Player } from '#shared/games/roster.ts';
import { animals } from '#shared/games/roster.ts';
import { playerName } from '../common/player-name.ts';
import type { Choice } from './match.ts';
import { type Contenders, computer } from './table/contender.ts';

/** Who sits where. The second person borrows an animal that the first does not have. */
export function contendersOf(player: Player, { against, opponent, names }: Choice): Contenders {
  const own = { name: playerName(player), animal: player.animal };
  if (against === 'computer') return [own, computer(opponent)];
  const animal = player.animal === animals[1] ? animals[0] : animals[1];
  return [
    { ...own, name: names[0].trim() || own.name },
    { name: playerName({ nickname: names[1], animal }), animal },
  ];
}
