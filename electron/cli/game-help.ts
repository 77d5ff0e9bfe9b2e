import { seatCounts, type Game } from '#shared/engine/game.ts'
import { GAMES } from '#shared/games/index.ts'
import { optionsOf, type OptionInfo } from './game-options.ts'
import { table } from './terminal.ts'

export function usageOf(game: Game): string {
  return game.parameters.map((key) => `[${key}]`).join(' ')
}

/** One id a line, for scripts. */
export function gameList(): string {
  return GAMES.map(({ id }) => id).join('\n')
}

export function gameHelp(game: Game): string {
  const options = optionsOf(game)
  const parameters = game.parameters.flatMap((key) => options.filter((option) => option.key === key))
  const others = options.filter((option) => !parameters.includes(option))
  const counts = seatCounts(game, game.schemas.options.parse({}))
  return [
    section('Parameters, in this order (or with --set):', parameters),
    section('Game options, with --set KEY=VALUE:', others),
    `\nSeats: ${counts.length > 1 ? `${Math.min(...counts)} to ${Math.max(...counts)}` : counts.join()}`,
    `Built-in bots, weakest first: ${game.botNames.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n')
}

function section(title: string, options: readonly OptionInfo[]): string {
  if (options.length === 0) return ''
  const rows = options.flatMap(({ key, description, choices, initial }) => {
    const isListed = choices.every((choice) => description.includes(choice))
    const standard = initial === undefined ? '' : [initial].flat().map(String).join(',')
    return [
      ['', key, `${description}${standard && ` (default: ${standard})`}`],
      ...(isListed ? [] : [['', '', `One of ${choices.join(', ')}`]]),
    ]
  })
  return `\n${title}\n${table(rows, ['left', 'left', 'left'])}`
}
