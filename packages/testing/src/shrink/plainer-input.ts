import type { AnyInput, PlayersInput, Run } from '@tickwork/core';

/** The list of seats in an input that has one. A control named `players` never holds a list. */
export function seatsOf(input: Run[1]): PlayersInput['players'] | undefined {
  return input !== 'skip' && Array.isArray(input.players) ? input.players : undefined;
}

/** The input with one seat's entry changed, if that seat is taken. */
export function withSeat(input: Run[1], seat: number, entry: AnyInput | null): Run[1] {
  const players = seatsOf(input)?.map((each, at) => (each && at === seat ? entry : each));
  if (!players) return input;
  while (players.at(-1) === null) players.pop();
  return { players };
}

/** The same seats, holding nothing. */
export function atRest(input: Run[1]): AnyInput {
  const players = seatsOf(input)?.map((each) => each && {});
  return players ? { players } : {};
}

export function isAtRest(input: Run[1]): boolean {
  return (
    input === 'skip' || (seatsOf(input) ?? [input]).every((each) => Object.keys(each ?? {}).length === 0)
  );
}

function lighterSeat(input: AnyInput): AnyInput[] {
  const { commands = [] } = input;
  return [
    ...Object.keys(input).map((key) =>
      Object.fromEntries(Object.entries(input).filter(([name]) => name !== key)),
    ),
    ...(commands.length > 1 ? commands : []).map((_, index) => ({
      ...input,
      commands: commands.filter((_, other) => other !== index),
    })),
  ];
}

/** The input with one seat, one control or one command less, in each way that there is. */
export function lighter(input: AnyInput): Run[1][] {
  return (
    seatsOf(input)?.flatMap((each, seat) =>
      each ? [null, ...lighterSeat(each)].map((less) => withSeat(input, seat, less)) : [],
    ) ?? lighterSeat(input)
  );
}
