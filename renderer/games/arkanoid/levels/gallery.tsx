import { useMemo, type ReactNode } from 'react'
import { Button } from '#renderer/ui/button.tsx'
import { showMessage } from '#renderer/ui/dialogs.tsx'
import { Icon } from '#renderer/ui/icon.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import type { Level } from '#shared/games/arkanoid/level.ts'
import { CAMPAIGN } from '#shared/games/arkanoid/levels/campaign.ts'
import { levelPainter } from '../sprites/level.ts'
import { skyOf } from '../sprites/scenery.ts'
import { useOwnLevels } from './library.ts'
import { builtInName } from './names.ts'
import { t } from './texts.ts'

export interface Picked {
  id: string
  bricks: Level
  isOwn: boolean
}

type FileActions = Record<'rename' | 'remove', (id: string) => unknown>

interface Props {
  /** Has the focus at first. */
  current?: Omit<Picked, 'bricks'>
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

function Card({ level, current, onPick }: Props & { level: Picked }): ReactNode {
  const { id, bricks, isOwn } = level
  const isCurrent = current?.id === id && current.isOwn === isOwn
  return (
    <Button
      className="arkanoid-card"
      data-level={id}
      isDefault={isCurrent}
      aria-current={isCurrent}
      onPress={() => onPick(level)}
    >
      <Thumbnail bricks={bricks} number={isOwn ? 1 : Number(id)} />
      <strong className="clipped">{isOwn ? id : `${id}. ${builtInName(Number(id))}`}</strong>
      <small>{t('brickCount', { count: bricks.length })}</small>
    </Button>
  )
}

function BrokenCard({ id, problem }: { id: string; problem: string }): ReactNode {
  const explain = (): unknown => showMessage(t('broken'), <p>{`${id}.dat: ${problem}`}</p>)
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

/** The user's levels and the built-in ones, as pictures to choose from. */
export function Gallery(props: Props): ReactNode {
  const own = useOwnLevels().levels
  return (
    <div className="arkanoid-gallery">
      <h2>{t('own')}</h2>
      {own?.length === 0 && <p className="muted">{t('noneYet')}</p>}
      <div className="arkanoid-cards" data-levels="own">
        {own?.map((level) => (
          <div key={level.id} className="arkanoid-file">
            {'problem' in level ? (
              <BrokenCard {...level} />
            ) : (
              <Card level={{ ...level, isOwn: true }} {...props} />
            )}
            {props.fileActions && <FileButtons id={level.id} {...props.fileActions} />}
          </div>
        ))}
      </div>
      <h2>{t('builtIn')}</h2>
      <div className="arkanoid-cards" data-levels="built-in">
        {CAMPAIGN.map(({ name, bricks }, index) => (
          <Card key={name} level={{ id: String(index + 1), bricks, isOwn: false }} {...props} />
        ))}
      </div>
    </div>
  )
}
