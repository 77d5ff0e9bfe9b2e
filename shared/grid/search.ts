/** What a game tells the search. A node is a copy of its state, with whatever else the bot wants to track. */
export interface SearchRules<Node, Move> {
  /** The moves worth trying from a node. With none, the line of play ends there. */
  moves(node: Node): readonly Move[]
  /** Plays a move with the game's real rules, up to the next choice, on a copy. */
  play(node: Node, move: Move): Node
  /** Higher is better. Nodes of the same depth are compared, and ended lines with the deepest. */
  value(node: Node): number
}

export interface SearchLimits {
  /** Moves ahead. */
  depth: number
  /** Lines kept at each depth, for each first move. */
  width: number
}

interface Line<Node> {
  node: Node
  value: number
}

/**
 * The best first move by beam search; the first of equals. Each first move has a beam of its own, so that a
 * tempting trap cannot crowd out the dull way to safety.
 */
export function bestMove<Node, Move>(
  rules: SearchRules<Node, Move>,
  root: Node,
  limits: SearchLimits,
): Move | undefined {
  const moves = rules.moves(root)
  if (moves.length < 2) return moves[0]
  const values = moves.map((move) => bestValue(rules, rules.play(root, move), limits))
  return moves[values.indexOf(Math.max(...values))]
}

function bestValue<Node, Move>(rules: SearchRules<Node, Move>, start: Node, limits: SearchLimits): number {
  let beam: Line<Node>[] = [{ node: start, value: rules.value(start) }]
  let bestEnded = -Infinity
  for (let depth = 1; depth < limits.depth && beam.length > 0; depth++) {
    const longer: Line<Node>[] = []
    for (const line of beam) {
      const moves = rules.moves(line.node)
      if (moves.length === 0) bestEnded = Math.max(bestEnded, line.value)
      for (const move of moves) {
        const node = rules.play(line.node, move)
        longer.push({ node, value: rules.value(node) })
      }
    }
    beam = longer.sort((first, second) => second.value - first.value).slice(0, limits.width)
  }
  return Math.max(bestEnded, ...beam.map((line) => line.value))
}
