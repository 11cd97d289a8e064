import Ajv from 'ajv'
import { expect } from 'vitest'
import schema from '../../docs/report.schema.json' with { type: 'json' }

/** Users' schema leaves room for later fields. The tests close it, so that no field goes undocumented. */
const closed = JSON.parse(JSON.stringify(schema), (_, value) =>
  value?.type === 'object' ? { ...value, additionalProperties: false } : value,
)
const validate = new Ajv({ allowUnionTypes: true }).compile(closed)

export function expectValidReport(report) {
  validate(JSON.parse(JSON.stringify(report)))
  expect(validate.errors).toBeNull()
}
