export const CALL_CHANNEL = 'freeplay:call'
export const EVENT_CHANNEL = 'freeplay:event'
