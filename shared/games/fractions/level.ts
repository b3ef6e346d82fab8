import { type Fraction, fractionOf, inUnits } from './fraction.ts';

export const mapSize = { width: 750, height: 430 };

/** A unit is named by its denominator, which is also how many units fill the tank. */
export const units = [3, 4, 6, 7, 8, 12, 14, 16] as const;
type Unit = (typeof units)[number];

export const grounds = ['paved', 'sand', 'mud', 'snow'] as const;
export type Ground = (typeof grounds)[number];

export const destinationKinds = [
  'factory',
  'office-tower',
  'clock-tower',
  'grocery-store',
  'restaurant',
  'farm',
  'school',
  'barn',
  'bank',
  'water-tower',
] as const;
type DestinationKind = (typeof destinationKinds)[number];
export type BuildingKind = DestinationKind | 'gas-station';

export type Point = readonly [x: number, y: number];
export type Wording = string | { en: string; fr: string };

/** A level as it stands in a file, with its spelling tidied. */
export interface LevelFile {
  version: 1;
  name: Wording;
  tip?: Wording;
  unit: Unit;
  sums?: 'shown' | 'asked';
  sectionLength: number;
  costs: Partial<Record<Ground, string>>;
  car: { at: Point; gas?: string };
  roads: { through: Point[]; ground?: Ground }[];
  buildings: (
    | { kind: DestinationKind; at: Point; points: number }
    | { kind: 'gas-station'; at: Point; price: number }
  )[];
}

/** The end of a section: a point packed into one number, so that it compares and indexes simply. */
export type Spot = number;
export const spotAt = ([x, y]: Point): Spot => x * 1000 + y;
export const pointOf = (spot: Spot): Point => [Math.floor(spot / 1000), spot % 1000];

export interface Section {
  id: number;
  ends: readonly [Spot, Spot];
  ground: Ground;
  /** In units. */
  cost: number;
  label: Fraction;
}

export interface Destination {
  kind: DestinationKind;
  spot: Spot;
  points: number;
}

export interface Station {
  kind: 'gas-station';
  spot: Spot;
  /** Points for one unit. */
  price: number;
}

export type Building = Destination | Station;

export interface Level {
  name: Wording;
  tip?: Wording;
  unit: Unit;
  asksSums: boolean;
  sectionLength: number;
  start: Spot;
  /** In units. */
  gas: number;
  sections: Section[];
  destinations: Destination[];
  stations: Station[];
}

/** Cuts a road into its sections, each with its lesser end first. */
export function cutRoad(through: readonly Point[], sectionLength: number): [Spot, Spot][] {
  return through.flatMap(([x, y], index) => {
    const [toX, toY] = through[index + 1] ?? [x, y];
    const [across, down] = [Math.sign(toX - x) * sectionLength, Math.sign(toY - y) * sectionLength];
    const after = (count: number) => spotAt([x + across * count, y + down * count]);
    const length = (Math.abs(toX - x) + Math.abs(toY - y)) / sectionLength;
    return Array.from({ length }, (_, count): [Spot, Spot] => {
      const ends = [after(count), after(count + 1)];
      return [Math.min(...ends), Math.max(...ends)];
    });
  });
}

/** The distinct denominators of the costs that the roads use. More than one means that the level mixes them. */
export function denominatorsOf(file: LevelFile): number[] {
  return [...new Set(file.roads.map(({ ground = 'paved' }) => fractionOf(file.costs[ground] ?? '')[1]))];
}

/** Turns a valid file into the level that the rules play on. */
export function layOut(file: LevelFile): Level {
  const { name, tip, unit, sectionLength, car } = file;
  const mixes = denominatorsOf(file).length > 1;
  const sections = file.roads.flatMap(({ through, ground = 'paved' }) => {
    const written = fractionOf(file.costs[ground] ?? '');
    const cost = inUnits(written, unit);
    const label: Fraction = mixes ? written : [cost, unit];
    return cutRoad(through, sectionLength).map((ends) => ({ ends, ground, cost, label }));
  });
  const buildings = file.buildings.map(({ at, ...building }) => ({ ...building, spot: spotAt(at) }));
  return {
    name,
    tip,
    unit,
    asksSums: file.sums !== 'shown',
    sectionLength,
    start: spotAt(car.at),
    gas: car.gas ? inUnits(fractionOf(car.gas), unit) : unit,
    sections: sections.map((section, id) => ({ id, ...section })),
    destinations: buildings.filter((building) => building.kind !== 'gas-station'),
    stations: buildings.filter((building) => building.kind === 'gas-station'),
  };
}

export const buildingsOf = (level: Level): Building[] => [...level.destinations, ...level.stations];

export const stationAt = (level: Level, spot: Spot): Station | undefined =>
  level.stations.find((station) => station.spot === spot);

export const buildingAt = (level: Level, spot: Spot): Building | undefined =>
  buildingsOf(level).find((building) => building.spot === spot);
