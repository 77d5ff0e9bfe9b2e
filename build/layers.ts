const GAME_FOLDER = /^(?:shared|renderer)\/games\/([^/]+)\//
const GAME_LIST = /^(?:shared|renderer)\/games\/index\.ts$/

/** The paths in the first column of the table under "Layers", lowest first. */
export function readLayers(markdown: string): string[] {
  const section = markdown.split(/^## /m).find((part) => part.startsWith('Layers\n')) ?? ''
  return Array.from(section.matchAll(/^\|([^|]*)\|/gm)).flatMap(([, cell = '']) =>
    Array.from(cell.matchAll(/`([^`]+)`/g), ([, path = '']) => path),
  )
}

/** The place of the longest path that holds the file, or -1. */
function layerOf(layers: readonly string[], file: string): number {
  const holders = layers.filter((path) =>
    path.endsWith('/*') ? posixDir(file) === posixDir(path) : `${file}/`.startsWith(`${path}/`),
  )
  return layers.indexOf(holders.toSorted((first, second) => second.length - first.length)[0] ?? '')
}

const posixDir = (path: string): string => path.slice(0, path.lastIndexOf('/'))

/** Why one file may not import the other, if it may not. Both are paths from the project's root. */
export function importFault(layers: readonly string[], file: string, imported: string): string | undefined {
  const [side, importedSide] = [file, imported].map((path) => path.split('/')[0])
  if (importedSide !== side && importedSide !== 'shared') return `${side}/ never imports ${importedSide}/.`

  const [game, importedGame] = [file, imported].map((path) => GAME_FOLDER.exec(path)?.[1])
  if (importedGame !== undefined && importedGame !== game && !GAME_LIST.test(file))
    return 'only the two lists of games, and the game itself, may name a game.'
  if (game !== undefined && GAME_LIST.test(imported)) return 'a game knows no other game.'

  const [from = -1, to = -1] = [file, imported].map((path) => layerOf(layers, path))
  if (from < 0 || to < 0)
    return 'one of them is in no layer. Add its folder to the table in docs/architecture.md.'
  return to > from ? `${layers[to]} is above ${layers[from]}.` : undefined
}
