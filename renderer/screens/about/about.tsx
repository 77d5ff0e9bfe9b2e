import './style.css'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { goBack } from '#renderer/flow/screens.ts'
import { call } from '#renderer/host/bridge.ts'
import { useArcade } from '#renderer/state/arcade.ts'
import { report } from '#renderer/state/toasts.ts'
import { Hint } from '#renderer/ui/hint.tsx'
import { useMenuInput } from '#renderer/ui/layer.tsx'
import { Page } from '#renderer/ui/page.tsx'
import type { License } from '#shared/bridge.ts'
import { t } from './texts.ts'

/** Of the text's visible height, for each press. */
const SCROLL_SHARE = 0.3

function Licenses({ licenses }: { licenses: License[] }): ReactNode {
  const [chosen, setChosen] = useState(0)
  const [text, setText] = useState('')
  const list = useRef<HTMLDivElement>(null)
  const reader = useRef<HTMLPreElement>(null)

  useEffect(() => {
    let isWanted = true
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' })
    reader.current?.scrollTo(0, 0)
    call('readLicense', chosen).then((read) => isWanted && setText(read), report)
    return () => void (isWanted = false)
  }, [chosen])

  useMenuInput((action) => {
    if (action === 'confirm') reader.current?.focus()
    if (action !== 'UP' && action !== 'DOWN') return false
    const step = action === 'UP' ? -1 : 1
    if (reader.current === document.activeElement)
      reader.current?.scrollBy(0, step * SCROLL_SHARE * reader.current.clientHeight)
    else setChosen((before) => (before + step + licenses.length) % licenses.length)
    return true
  })

  return (
    <>
      <div
        ref={list}
        className="about-list card"
        role="listbox"
        tabIndex={0}
        aria-label={t('licenses')}
        aria-description={t('listHint')}
        aria-activedescendant={`license-${chosen}`}
      >
        {[...new Set(licenses.map(({ group }) => group))].map((heading) => (
          <div key={heading} role="group" aria-label={t(heading)}>
            <h2 aria-hidden>{t(heading)}</h2>
            {licenses.map(
              ({ group, name }, index) =>
                group === heading && (
                  <div
                    key={index}
                    id={`license-${index}`}
                    role="option"
                    aria-selected={index === chosen}
                    onClick={() => setChosen(index)}
                  >
                    {name}
                  </div>
                ),
            )}
          </div>
        ))}
      </div>
      <pre ref={reader} className="about-text card" lang="en" tabIndex={0} aria-description={t('textHint')}>
        {text}
      </pre>
    </>
  )
}

export function AboutScreen(): ReactNode {
  const version = useArcade((arcade) => arcade.host.version)
  const [licenses, setLicenses] = useState<License[]>()
  useEffect(() => void call('listLicenses', undefined).then(setLicenses, report), [])
  return (
    <Page title={t('title')} subtitle={`Freeplay ${version}`} className="about" onBack={goBack}>
      {licenses && <Licenses licenses={licenses} />}
      <Hint />
    </Page>
  )
}
