import { opponents } from '#shared/games/pig/opponents.ts';
import type { Player } from '#shared/games/roster.ts';
import type { Listing } from '../common/listing.ts';
import { useResults } from '../common/stored.ts';
import { Postcard } from './art/postcard.tsx';
import { pigText } from './text/text.ts';

function Summary({ player }: { player: Player }) {
  const text = pigText();
  const results = useResults(player.id, 'pig');
  if (!results) return null;
  if (results.length === 0) return <p class="muted">{text.noGames}</p>;
  return (
    <ul>
      {opponents.map((opponent) => {
        const games = results.filter(({ list }) => list === opponent);
        const wins = games.filter(({ score }) => score > 0);
        return (
          games.length > 0 && (
            <li key={opponent}>
              <strong>{text.opponents[opponent].name}</strong> · {text.record(wins.length, games.length)}
            </li>
          )
        );
      })}
    </ul>
  );
}

export const listing: Listing = {
  place: 3,
  href: '/play/pig',
  name: () => pigText().name,
  blurb: () => pigText().blurb,
  Art: Postcard,
  Summary,
};
