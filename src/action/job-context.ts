// What each part of the job is given, and what the probe hands to those that publish.
import type { Report } from '../probe/index.js'
import type { Event } from './event.js'
import type { GitHub } from './github.js'
import type { Inputs } from './inputs.js'
import type { Log } from './log.js'

export interface Job {
  inputs: Inputs
  event: Event
  github: GitHub
  log: Log
}

export interface Checked {
  report: Report
  /** What a reviewer should know about how the plans were chosen. */
  notes?: string[]
  /** Under `checks: core`, how many more commands `extended` would check. */
  moreWithExtended?: number
}
