import { fractionOf, inUnits, leastCommon } from '../fraction.ts';
import {
  cutRoad,
  denominatorsOf,
  type Level,
  type LevelFile,
  layOut,
  mapSize,
  type Point,
  pointOf,
  spotAt,
} from '../level.ts';
import { shortestWays } from '../roads.ts';
import { outOfReach, type Solution, solve } from '../solver.ts';
import { levelLimits } from './limits.ts';
import type { Problems } from './problems-en.ts';

export type Reading =
  { ok: true; file: LevelFile; level: Level; best: Solution } | { ok: false; problem: string };

const written = ([x, y]: Point) => `[${x}, ${y}]`;

function* fractionProblems(file: LevelFile, say: Problems) {
  const { unit, costs, car, roads } = file;
  for (const { ground = 'paved' } of roads) {
    if (!costs[ground]) yield say.missing(`costs.${ground}`, say.expected.fraction);
  }
  const fields = Object.entries(costs).map(([ground, cost]) => [`costs.${ground}`, cost] as const);
  for (const [field, fraction] of [...fields, ['car.gas', car.gas] as const]) {
    if (!fraction) continue;
    const amount = inUnits(fractionOf(fraction), unit);
    if (!(amount > 0 && amount <= unit)) yield say.notInTank(field, fraction);
    if (!Number.isInteger(amount)) yield say.notWholeUnits(field, fraction, unit);
  }
  const denominators = denominatorsOf(file);
  const common = leastCommon(denominators);
  if (denominators.length > 1 && common !== unit) yield say.notLeastCommon(unit, common);
}

function* roadProblems({ roads, sectionLength }: LevelFile, say: Problems) {
  const { margin } = levelLimits;
  const paved = new Set<string>();
  for (const [index, { through }] of roads.entries()) {
    for (const [corner, point] of through.entries()) {
      const field = `roads[${index}].through[${corner}]`;
      const [x, y] = point;
      if (Math.min(x, y, mapSize.width - x, mapSize.height - y) < margin)
        yield say.offMap(field, written(point));
      const before = through[corner - 1];
      if (!before) continue;
      const [across, down] = [Math.abs(x - before[0]), Math.abs(y - before[1])];
      if (across > 0 && down > 0) yield say.slanted(field, written(before), written(point));
      if ((across + down) % sectionLength !== 0)
        yield say.notWholeSections(field, across + down, sectionLength);
      for (const ends of cutRoad([before, point], sectionLength)) {
        if (paved.has(ends.join())) yield say.overlaps(field, ends.map(pointOf).map(written));
        paved.add(ends.join());
      }
      if (paved.size > levelLimits.sections) yield say.tooMany('roads', 'sections');
    }
  }
}

function* placeProblems({ roads, sectionLength, car, buildings }: LevelFile, say: Problems) {
  const ends = roads.flatMap(({ through }) => cutRoad(through, sectionLength).flat()).map(pointOf);
  const places = [
    { field: 'car.at', at: car.at },
    ...buildings.map(({ at }, index) => ({ field: `buildings[${index}].at`, at })),
  ];
  for (const place of places) {
    const { field, at } = place;
    if (!ends.some((end) => written(end) === written(at))) yield say.offRoad(field, written(at));
    const first = places.find((other) => spotAt(other.at) === spotAt(at));
    if (first && first !== place) yield say.taken(field, first.field);
  }
  for (const [index, { through }] of roads.entries()) {
    const inStep = ([x, y]: Point) =>
      (x - car.at[0]) % sectionLength === 0 && (y - car.at[1]) % sectionLength === 0;
    if (!through.every(inStep)) yield say.outOfStep(`roads[${index}]`, sectionLength);
  }
}

function* countProblems({ buildings }: LevelFile, say: Problems) {
  const stations = buildings.filter(({ kind }) => kind === 'gas-station').length;
  if (stations === buildings.length) yield say.noDestination;
  if (stations > levelLimits.stations) yield say.tooMany('buildings', 'stations');
  if (buildings.length - stations > levelLimits.destinations) yield say.tooMany('buildings', 'destinations');
}

/** The first thing that makes no sense in a well-shaped file. Each check counts on those before it. */
function problemIn(file: LevelFile, say: Problems): string | undefined {
  for (const problems of [countProblems, fractionProblems, roadProblems, placeProblems]) {
    for (const problem of problems(file, say)) return problem;
  }
  return undefined;
}

function cutOffIn(file: LevelFile, level: Level, say: Problems): string | undefined {
  const ways = shortestWays(level, level.start);
  const building = file.buildings.find(({ at }) => !ways.has(spotAt(at)));
  return building && say.noRoad(building.kind, written(building.at));
}

/** Names the building that stands in the way of a win. */
function whyUnwinnable(level: Level, say: Problems): string {
  const leftOut = outOfReach(level);
  const worst = leftOut.find(({ byAnyTrip }) => byAnyTrip) ?? leftOut[0];
  const destination = worst && level.destinations[worst.index];
  if (!destination) throw new RangeError('This level can be won.');
  const sentence = worst.byAnyTrip ? say.outOfReach : say.notInOneTrip;
  return sentence(destination.kind, written(pointOf(destination.spot)));
}

/** Lays out and solves a well-shaped file, or says what is wrong with it. */
export function checkLevel(file: LevelFile, say: Problems): Reading {
  const nonsense = problemIn(file, say);
  if (nonsense) return { ok: false, problem: nonsense };

  const level = layOut(file);
  const cutOff = cutOffIn(file, level, say);
  if (cutOff) return { ok: false, problem: cutOff };
  const best = solve(level);
  return best ? { ok: true, file, level, best } : { ok: false, problem: whyUnwinnable(level, say) };
}
