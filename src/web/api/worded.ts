import { hasCode } from './request'

/** For `catch`: puts a foreseen refusal in the reader's language, as the server words them in English. */
export function worded(code: string, message: string): (error: unknown) => never {
  return (error) => {
    throw hasCode(error, code) ? new Error(message) : error
  }
}
