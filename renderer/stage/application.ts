// Despite its name, this is what lets Pixi work under a policy that forbids eval.
import 'pixi.js/unsafe-eval'
import { Application, Sprite, Texture, Ticker } from 'pixi.js'
import { settings } from '#renderer/state/settings.ts'
import { COLOURS } from '#renderer/theme/tokens.ts'

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i
const WEBGL_FAILED = 'webgl-failed'
const CONTEXT_RETURN_MS = 3000

/** Tells software WebGL by its renderer's name. It is several times slower than the canvas renderer. */
function webglKind(): 'gpu' | 'software' | 'none' {
  const gl = document.createElement('canvas').getContext('webgl2')
  if (!gl) return 'none'
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER))
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return SOFTWARE_RENDERERS.test(name) ? 'software' : 'gpu'
}

function chooseRenderer(): 'webgl' | 'canvas' {
  const wanted = settings().renderer
  if (wanted === 'canvas' || history.state === WEBGL_FAILED) return 'canvas'
  const kind = webglKind()
  return kind === 'gpu' || (kind === 'software' && wanted === 'webgl') ? 'webgl' : 'canvas'
}

/** Pixi restores a context that comes back. If it stays away, the page starts again on the canvas renderer. */
function surviveContextLoss(canvas: HTMLCanvasElement): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  canvas.addEventListener('webglcontextlost', () => {
    timer = setTimeout(() => {
      // Kept in the history, which outlasts the reload and, unlike storage, works where cookies are blocked.
      history.replaceState(WEBGL_FAILED, '')
      location.reload()
    }, CONTEXT_RETURN_MS)
  })
  canvas.addEventListener('webglcontextrestored', () => clearTimeout(timer))
}

async function createApplication(): Promise<Application> {
  // The stage has its own frame loop, which stops when nothing moves. Pixi's would never rest.
  Ticker.system.autoStart = false
  const application = new Application()
  await application.init({
    preference: chooseRenderer(),
    background: COLOURS.field,
    autoStart: false,
    resolution: 1,
    eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
    accessibilityOptions: { activateOnTab: false },
  })
  surviveContextLoss(application.canvas)
  // The first sprite ever drawn sets up Pixi's batching, which a game's first frame should not wait for.
  application.renderer.render(new Sprite(Texture.WHITE))
  return application
}

let application: Promise<Application> | undefined

/** There is one for the app's life. Its canvas moves to whichever screen shows a run. */
export function theApplication(): Promise<Application> {
  return (application ??= createApplication())
}
