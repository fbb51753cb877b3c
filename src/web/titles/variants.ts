import type { CreateGameInput, TitleId } from '../generated/graphql'
import { variants as business } from './business/variants'
import { variants as businessman } from './businessman/variants'
import { variants as cosmos } from './cosmos/variants'
import { variants as empire } from './empire/variants'
import { variants as manager } from './manager/variants'
import { variants as ratRace } from './rat-race/variants'
import type { Variant } from './variant'

/** Each title's own options, and the field of `createGame` that takes them. */
export const VARIANTS: Record<
  TitleId,
  { field: keyof CreateGameInput; variants: () => Record<string, Variant> }
> = {
  MANAGER: { field: 'manager', variants: manager },
  COSMOS: { field: 'cosmos', variants: cosmos },
  BUSINESS: { field: 'business', variants: business },
  BUSINESSMAN: { field: 'businessman', variants: businessman },
  EMPIRE: { field: 'empire', variants: empire },
  RAT_RACE: { field: 'ratRace', variants: ratRace },
}
