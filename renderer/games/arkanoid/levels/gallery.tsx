import { useMemo, type ReactNode } from 'react'
import { Button } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { span } from '#shared/engine/basics.ts'
import { LEVEL_COUNT } from '#shared/games/arkanoid/deluxe/field.ts'
import { piecesOf } from '#shared/games/arkanoid/deluxe/level.ts'
import { boardOf } from '#shared/games/arkanoid/deluxe/levels/index.ts'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import type { AnyLevel } from '#shared/games/arkanoid/options.ts'
import { levelName as deluxeName } from '../deluxe/names.ts'
import { Thumbnail as DeluxeThumbnail } from '../deluxe/setup/preview.tsx'
import { levelPainter } from '../sprites/level.ts'
import { skyOf } from '../sprites/scenery.ts'
import { useOwnLevels } from './library.ts'
import { builtInName } from './names.ts'
import { t } from './texts.ts'

export interface Picked {
  id: string
  level: AnyLevel
  isOwn: boolean
}

type FileActions = Record<'rename' | 'remove', (id: string) => unknown>

interface Props {
  /** The level that has the focus at first. */
  current?: Omit<Picked, 'level'>
  /** Which built-in levels are listed after the user's own. */
  builtIn?: 'classic' | 'deluxe'
  /** Shown before the levels. */
  children?: ReactNode
  onPick(this: void, level: Picked): void
  /** Offered under each of the user's levels. */
  fileActions?: FileActions
}

export function Thumbnail({ bricks, number }: { bricks: Level; number: number }): ReactNode {
  const paint = useMemo(() => levelPainter(bricks, skyOf(number)), [bricks, number])
  return (
    <span className="arkanoid-thumbnail">
      <Painting paint={paint} />
    </span>
  )
}

function Card({ picked, current, onPick }: Props & { picked: Picked }): ReactNode {
  const { id, level, isOwn } = picked
  const isClassic = Array.isArray(level)
  const count = t('brickCount', { count: isClassic ? level.length : piecesOf(level).bricks.length })
  const isCurrent = current?.id === id && current.isOwn === isOwn
  return (
    <Button
      className="arkanoid-card"
      data-level={id}
      isDefault={isCurrent}
      aria-current={isCurrent}
      onPress={() => onPick(picked)}
    >
      {isClassic ? (
        <Thumbnail bricks={level} number={isOwn ? 1 : Number(id)} />
      ) : (
        <DeluxeThumbnail level={level} />
      )}
      <strong className="clipped">
        {isOwn ? id : `${id}. ${(isClassic ? builtInName : deluxeName)(Number(id))}`}
      </strong>
      <small>{isClassic || !isOwn ? count : `Deluxe · ${count}`}</small>
    </Button>
  )
}

function BrokenCard({ id, problem }: { id: string; problem: string }): ReactNode {
  const explain = (): unknown => showMessage(t('broken'), <p>{`${id}: ${problem}`}</p>)
  return (
    <Button className="arkanoid-card arkanoid-broken" data-level={id} onPress={explain}>
      <span className="arkanoid-thumbnail">
        <Icon name="warning" />
        {problem}
      </span>
      <strong className="clipped">{id}</strong>
    </Button>
  )
}

function FileButtons({ id, rename, remove }: FileActions & { id: string }): ReactNode {
  return (
    <div className="arkanoid-file-buttons" role="group" aria-label={id}>
      <Button tone="quiet" data-rename={id} onPress={() => rename(id)}>
        {t('rename')}
      </Button>
      <Button tone="quiet" data-delete={id} onPress={() => remove(id)}>
        {t('delete')}
      </Button>
    </div>
  )
}

/** Guardians' levels are left out, since a file cannot hold a guardian. */
const BUILT_IN = {
  classic: CAMPAIGN.map(({ bricks }, index) => ({ id: String(index + 1), level: bricks, isOwn: false })),
  deluxe: span(1, LEVEL_COUNT)
    .map((number) => ({ id: String(number), level: boardOf(number), isOwn: false }))
    .filter(({ level }) => !level.guardian),
}

/** The user's levels and the built-in ones, as pictures to choose from. */
export function Gallery(props: Props): ReactNode {
  const own = useOwnLevels().levels
  return (
    <div className="arkanoid-gallery">
      {props.children}
      <h2>{t('own')}</h2>
      {own?.length === 0 && <p className="muted">{t('noneYet')}</p>}
      <div className="arkanoid-cards" data-levels="own">
        {own?.map((level) => (
          <div key={level.id} className="arkanoid-file">
            {'problem' in level ? (
              <BrokenCard {...level} />
            ) : (
              <Card picked={{ ...level, isOwn: true }} {...props} />
            )}
            {props.fileActions && <FileButtons id={level.id} {...props.fileActions} />}
          </div>
        ))}
      </div>
      {props.builtIn && (
        <>
          <h2>{t('builtIn')}</h2>
          <div className="arkanoid-cards" data-levels="built-in">
            {BUILT_IN[props.builtIn].map((picked) => (
              <Card key={picked.id} picked={picked} {...props} />
            ))}
          </div>
        </>
      )}
    </div>
  )
}
