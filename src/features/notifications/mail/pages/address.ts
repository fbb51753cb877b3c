import { type Caller, requireScope } from '../../../../operations/caller.js'
import { parseInput } from '../../../../operations/input.js'
import type { Services } from '../../../../operations/services.js'
import { confirm, passwordAsProof } from '../../../accounts/security.js'
import type { Notifications } from '../../channels/view.js'
import { mailAddressInput, replaceMailAddress } from '../address.js'

export const setMailAddressInput = mailAddressInput.extend({ password: passwordAsProof })

/** A link mailed to the address can replace the password, so setting one takes the same proof. */
export async function setMailAddress(
  { accounts, courier }: Pick<Services, 'accounts' | 'courier'>,
  caller: Caller,
  input: unknown,
): Promise<Notifications> {
  const userId = requireScope('ACCOUNT', caller).id
  const { address, password } = parseInput(setMailAddressInput, input)
  await confirm(accounts, caller, password)
  return replaceMailAddress(courier, userId, address)
}
