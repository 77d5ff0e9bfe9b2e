// A page on plain HTTP gets no wake lock. Browsers do keep the screen on for a video that plays unmuted, with a sound
// track and no loop. This one is live, from a blank canvas and a silent track, so it never ends.
import { useVisit } from './visit.ts'

const FRAME_MS = 1000

interface SilentVideo {
  play(): void
  pause(): void
}

function createVideo(): SilentVideo {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
  const pen = canvas.getContext('2d')
  const sound = new AudioContext()
  const { stream } = sound.createMediaStreamDestination()
  for (const track of canvas.captureStream().getTracks()) stream.addTrack(track)
  const video = Object.assign(document.createElement('video'), {
    className: 'guest-awake',
    ariaHidden: 'true',
    playsInline: true,
    srcObject: stream,
  })
  document.body.append(video)
  let frames: ReturnType<typeof setInterval> | undefined
  const drawFrame = (): void => pen?.fillRect(0, 0, canvas.width, canvas.height)
  return {
    play() {
      frames ??= setInterval(drawFrame, FRAME_MS)
      drawFrame()
      // Outside a tap these may be refused, and the next tap asks again.
      sound.resume().catch(() => {})
      video.play().catch(() => {})
    },
    pause() {
      clearInterval(frames)
      frames = undefined
      video.pause()
      sound.suspend().catch(() => {})
    },
  }
}

/** Keeps the screen on for as long as this page is at a party. */
export function keepAwake(): void {
  if (!('captureStream' in HTMLCanvasElement.prototype)) return
  let video: SilentVideo | undefined
  const follow = (): void => {
    const { me, isJoining } = useVisit.getState()
    if (document.hidden || !(me || isJoining)) video?.pause()
    else if (navigator.userActivation.hasBeenActive) (video ??= createVideo()).play()
  }
  // Joining is itself a tap.
  useVisit.subscribe(
    (now, before) => (now.me !== before.me || now.isJoining !== before.isJoining) && follow(),
  )
  for (const type of ['pointerup', 'keyup', 'visibilitychange']) document.addEventListener(type, follow)
}
