import { chromium } from 'playwright-core'
import { findBrowser } from '../../../build/browser.mjs'

/** Chromium heeds only the last list, so this repeats what Playwright turns off. */
const FEATURES_OFF = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  TcpPortRandomizationWin ThirdPartyStoragePartitioning msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn`
/** The address bar's own pages cost every window most of a second. */
const ADDRESS_BAR = 'WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup'

/** Where there is no GPU, imitating one slows the tests. The benchmark keeps the browser as it comes. */
const LEAN = ['--disable-gpu', `--disable-features=${`${FEATURES_OFF} ${ADDRESS_BAR}`.split(/\s+/).join()}`]

export async function startBrowser(...args: string[]) {
  return chromium.launch({
    executablePath: await findBrowser(),
    args: ['--disable-quic', ...(process.env.VITEST ? LEAN : []), ...args],
  })
}
