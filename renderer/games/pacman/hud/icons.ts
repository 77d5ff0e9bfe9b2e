import { placed, type Painter, type Pen } from '#renderer/stage/paint.ts'
import type { Hue } from '#renderer/theme/tokens.ts'
import { paintPacMan } from '../sprites/pac-man.ts'

export function icon(draw: (pen: Pen, hues: Record<Hue, string>) => void): Painter {
  return (pen, { width, height, hues }) =>
    placed(pen, width / 2, height / 2, height / 17, () => draw(pen, hues))
}

export const PAC_MAN_ICON = icon((pen) => paintPacMan(pen, 'RIGHT'))
