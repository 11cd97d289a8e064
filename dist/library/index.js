export { PlanProbeError, probePlans } from '../cli/library.js'
