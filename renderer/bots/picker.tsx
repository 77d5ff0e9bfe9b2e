import './style.css'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { Cabinet } from '#renderer/cabinet.ts'
import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { updateSettings, useSettings } from '#renderer/state/settings.ts'
import { report, toast } from '#renderer/state/toasts.ts'
import { Button, RowButton } from '#renderer/ui/button.tsx'
import { openDialog } from '#renderer/ui/dialogs.tsx'
import { Hint } from '#renderer/ui/hint.tsx'
import { onOff, Stepper } from '#renderer/ui/stepper.tsx'
import type { BotList, OutsideBot } from '#shared/bridge.ts'
import { t } from './texts.ts'

/** Lets the player choose one of their own bots for a seat. */
export async function pickOutsideBot(cabinet: Cabinet): Promise<OutsideBot | undefined> {
  const initial = await call('listBots', undefined)
  return openDialog<OutsideBot>({ title: t('title') }, (close) => (
    <Picker game={cabinet.game.id} initial={initial} close={close} />
  ))
}

function inDataFolder(...parts: string[]): string {
  const { dataDir } = useArcade.getState().host
  return [dataDir, ...parts].join(dataDir.startsWith('/') ? '/' : '\\')
}

interface Props {
  game: string
  initial: BotList
  close(this: void, bot?: OutsideBot): void
}

function Picker({ game, initial, close }: Props): ReactNode {
  const [{ bots, python, canPick }, setList] = useState(initial)
  const [newest, setNewest] = useState<string>()
  const newestButton = useRef<HTMLButtonElement>(null)
  const { writesLogs } = useSettings()
  useEffect(() => newestButton.current?.focus(), [newest])

  // The player may be back from putting a file in the folder.
  useEffect(() => {
    const reload = (): void => void call('listBots', undefined).then(setList, report)
    addEventListener('focus', reload)
    return () => removeEventListener('focus', reload)
  }, [])

  async function saveTemplate(language: 'python' | 'javascript'): Promise<void> {
    const { id, name } = await call('saveBotTemplate', { game, language })
    setList(await call('listBots', undefined))
    setNewest(id)
    toast(t('saved', { name }))
  }

  async function pickFile(): Promise<void> {
    const bot = await call('pickBot', t('title'))
    if (bot) close(bot)
  }

  async function pickPython(): Promise<void> {
    if (canPick) await call('pickPython', t('pickPython'))
    else toast(t('pythonFixed'))
    setList(await call('listBots', undefined))
  }

  return (
    <>
      <p className="bots-folder muted">
        {t('folder')} <code>{inDataFolder('bots')}</code>
      </p>
      <div className="bots-list rows">
        {bots.length === 0 && <p>{t('none')}</p>}
        {bots.map((bot, index) => (
          <Button
            key={bot.id}
            ref={bot.id === newest ? newestButton : undefined}
            icon="bot"
            data-bot={bot.name}
            aria-description={t('seatHint')}
            isDefault={index === 0}
            onPress={() => close(bot)}
          >
            <span className="clipped">{bot.name}</span>
          </Button>
        ))}
      </div>
      <div className="bots-buttons">
        <Button
          icon="save"
          data-action="new-python"
          aria-description={t('newHint')}
          isDefault={bots.length === 0}
          onPress={() => saveTemplate('python')}
        >
          {t('newPython')}
        </Button>
        <Button
          icon="save"
          data-action="new-javascript"
          aria-description={t('newHint')}
          onPress={() => saveTemplate('javascript')}
        >
          {t('newJavascript')}
        </Button>
      </div>
      <div className="bots-settings rows">
        {canPick && (
          <>
            <RowButton
              label={t('openFolder')}
              data-action="bots-folder"
              aria-description={t('openFolderHint')}
              onPress={() => call('openFolder', 'bots')}
            />
            <RowButton
              label={t('pick')}
              data-action="pick"
              aria-description={t('pickHint')}
              onPress={pickFile}
            />
          </>
        )}
        <RowButton
          label={t('python')}
          data-action="python"
          aria-description={t(canPick ? 'pythonHint' : 'pythonFixed')}
          onPress={pickPython}
        >
          <span className={python ? 'clipped' : 'fault'}>{python ? shortPath(python) : t('noPython')}</span>
        </RowButton>
        <Stepper
          name="writesLogs"
          label={t('record')}
          values={onOff().map((value) => ({
            ...value,
            hint: t('recordHint', { folder: inDataFolder('game-logs', game) }),
          }))}
          value={writesLogs}
          onChange={(value) => updateSettings({ writesLogs: value })}
        />
      </div>
      <Hint />
      <Button tone="quiet" onPress={() => close()}>
        {t('cancel')}
      </Button>
    </>
  )
}

/** The end of a Python's path names its environment. */
function shortPath(path: string): string {
  return path.replace(/^.+((?:[\\/][^\\/]+){3})$/, '…$1')
}
