import './style.css'
import { useMemo, type ReactNode } from 'react'
import { encode } from 'uqr'
import { Icon } from '#renderer/ui/icon.tsx'
import type { Party } from '#shared/party/protocol.ts'
import { t } from './texts.ts'

/** In modules. Cameras need a light margin. */
const QUIET_ZONE = 3

export function QrCode({ link }: { link: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { data } = encode(link, { ecc: 'M', border: QUIET_ZONE })
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    return { size: data.length, path: squares.join('') }
  }, [link])
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('qrCode')}>
      <path d={path} />
    </svg>
  )
}

/** Both ways in: the QR code, and the address with its code. */
export function Invitation({ party: { link, address, port, code, isLocked } }: { party: Party }): ReactNode {
  return (
    <div className="invitation" data-locked={isLocked || undefined}>
      <h2>
        {isLocked && <Icon name="warning" />} {t(isLocked ? 'doorLocked' : 'scan')}
      </h2>
      <QrCode link={link} />
      <p>
        {t('orType')}
        <strong data-party="address">
          {address}:{port}
        </strong>
        {t('code')}
        <strong data-party="code">{code}</strong>
      </p>
    </div>
  )
}
