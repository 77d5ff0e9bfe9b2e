import { useMemo, type ReactNode } from 'react'
import { fillRounded, placed, withAlpha, type Painter } from '#renderer/stage/paint.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'
import { Painting } from '#renderer/ui/painting.tsx'
import { FIELD } from '#shared/games/arkanoid/field.ts'
import { HORIZON_Y, paintFloor, paintMountains, paintPlanet, paintSky, skyOf } from '../sprites/scenery.ts'
import { FRAME } from '../sprites/shaft.ts'

/** How far the room reaches above and below the field, as in `.arkanoid-room`. */
const OVERHANG = 0.02 * FRAME.height
const MIDDLE = FIELD.width / 2

function roomPainter(sky: string): Painter {
  return (pen, size) => {
    const height = FRAME.height + 2 * OVERHANG
    const scale = size.height / height
    const width = size.width / scale
    const box = { x: MIDDLE - width / 2, y: FRAME.y - OVERHANG, width, height }
    placed(pen, -box.x * scale, -box.y * scale, scale, () => {
      paintSky(pen, { ...box, height: HORIZON_Y - box.y }, sky)
      paintPlanet(pen, MIDDLE + Math.max(245, width * 0.33), 125, 56, sky)
      paintMountains(pen, box, sky)
      paintFloor(pen, box, sky, 0.6)
      // Darker behind the panels, whose text must stay easy to read.
      const shade = pen.createLinearGradient(MIDDLE - 330, 0, MIDDLE + 330, 0)
      for (const [index, alpha] of [0, 0.7, 0.7, 0].entries())
        shade.addColorStop(index / 3, withAlpha(COLOURS.field, alpha))
      fillRounded(pen, box, 0, shade)
    })
  }
}

/** The field is narrow, so its landscape goes on to the edges of the window. */
export function Room({ level }: { level: number }): ReactNode {
  const sky = skyOf(level)
  const paint = useMemo(() => roomPainter(sky), [sky])
  return (
    <div className="arkanoid-room">
      <Painting paint={paint} />
    </div>
  )
}
