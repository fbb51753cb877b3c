import {
  type Check,
  inspectDatabase,
  type Inspection,
  type Needs,
} from '../infra/database/preflight/inspect.js'
import { settingFailure, SettingsError } from './settings.js'

/** Reads and checks DATABASE_URL, and throws if the database is unsuitable. Only `checks` count, if they are given. */
export async function checkedDatabase(
  text: string,
  { needs, checks }: { needs?: Needs; checks?: Check[] },
): Promise<Inspection> {
  const inspection = await inspectDatabase(text, needs).catch(settingFailure('DATABASE_URL'))
  const faults = inspection.findings.filter(({ check, fatal }) => fatal && (checks?.includes(check) ?? true))
  if (faults.length === 0) return inspection
  throw new SettingsError(`DATABASE_URL cannot be used: ${faults.map(({ message }) => message).join(' ')}`)
}
