// Ends a bot's processes if Freeplay is killed before it can do so itself. bounded-process.ts starts it.
import { ProcessFamily } from './process-family.ts'
import { processTable } from './process-table.ts'

const [group, mark] = process.argv.slice(2)
if (Number(group) > 1 && mark)
  new ProcessFamily(processTable({ skipsOlder: false }), Number(group), mark).end()
