import { useState, useSyncExternalStore, type ReactNode } from 'react'
import { CABINETS } from '#renderer/games/index.ts'
import { currentLanguage } from '#renderer/i18n/texts.ts'
import { updateSettings } from '#renderer/state/settings.ts'
import { accentStyle } from '#renderer/theme/tokens.ts'
import { Button } from '#renderer/ui/button.tsx'
import { Layer, useKeyDown } from '#renderer/ui/layer.tsx'
import { Painting } from '#renderer/ui/painting.tsx'
import { MAX_NAME_LENGTH, nameFault, tidyName } from '#shared/data/names.ts'
import { MAX_COMPANY } from '#shared/data/players.ts'
import { CODE_LENGTH } from '#shared/party/protocol.ts'
import { stored } from './storage.ts'
import { t } from './texts.ts'
import { join, reconnect, useVisit } from './visit.ts'

/** Longer than any name or secret, and well within a message. */
const MAX_TYPED = 60

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener)
  return () => window.removeEventListener('hashchange', listener)
}

export function Posters(): ReactNode {
  return (
    <div className="guest-posters">
      {CABINETS.map(({ game, poster, accent }) => (
        <span key={game.id} style={accentStyle(accent)}>
          <Painting paint={poster} />
        </span>
      ))}
    </div>
  )
}

function switchLanguage(): void {
  updateSettings({ language: currentLanguage() === 'en' ? 'vi' : 'en' })
}

function JoinForm(): ReactNode {
  const { trouble, isJoining } = useVisit()
  const [name, setName] = useState(stored('name'))
  const [code, setCode] = useState('')
  const [hasTried, setTried] = useState(false)
  const linked = useSyncExternalStore(onHashChange, () => location.hash.slice(1, MAX_TYPED))
  const [tried, setTriedSecret] = useState({ secret: '', isOld: false })
  if (trouble === 'old-link' && !tried.isOld) setTriedSecret({ ...tried, isOld: true })
  const secret = tried.isOld && tried.secret === linked ? '' : linked

  const badName = nameFault(name)
  const fault =
    badName === 'empty' || badName === 'too-long'
      ? t(`name.${badName}`, { most: MAX_NAME_LENGTH })
      : !secret && code.length < CODE_LENGTH && t('shortCode', { length: CODE_LENGTH })
  const submit = (): void => {
    setTried(Boolean(fault))
    if (fault) return document.querySelector<HTMLElement>(`[name=${badName ? 'name' : 'code'}]`)?.focus()
    if (secret) setTriedSecret({ secret, isOld: false })
    if (!isJoining) join(tidyName(name), secret || code)
  }
  // By its key, not its code: a phone's keyboard gives none.
  useKeyDown((event) => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return
    event.stopPropagation()
    submit()
  })

  const field = { type: 'text', enterKeyHint: 'go', spellCheck: false, autoCorrect: 'off' } as const
  return (
    <div className="guest-form">
      <label>
        {t('yourName')}
        <input
          {...field}
          name="name"
          autoComplete="nickname"
          autoCapitalize="words"
          maxLength={MAX_TYPED}
          data-autofocus
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      {!secret && (
        <label>
          {t('code')}
          <input
            {...field}
            name="code"
            autoComplete="off"
            autoCapitalize="characters"
            value={code}
            onChange={({ target }) => setCode(target.value.replace(/[^a-z\d]/gi, '').slice(0, CODE_LENGTH))}
          />
        </label>
      )}
      <p
        className={(trouble === 'closed' || trouble === 'join-again') && !hasTried ? 'muted' : 'fault'}
        role="alert"
      >
        {(hasTried && fault) || (trouble && t(trouble, { most: MAX_COMPANY }))}
      </p>
      {trouble === 'replaced' && (
        <Button data-action="here" onPress={reconnect}>
          {t('playHere')}
        </Button>
      )}
      <Button tone="primary" className="large" data-action="join" onPress={submit}>
        {t(isJoining ? 'joining' : 'join')}
      </Button>
    </div>
  )
}

export function JoinScreen(): ReactNode {
  return (
    <Layer className="guest-page guest-join">
      <header>
        <h1>Freeplay</h1>
        <Posters />
        <p>{t('invited')}</p>
      </header>
      <JoinForm />
      <Button tone="quiet" data-action="language" onPress={switchLanguage}>
        {t('otherLanguage')}
      </Button>
    </Layer>
  )
}
