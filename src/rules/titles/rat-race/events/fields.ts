import { money, oneOf, record, whole } from '../../../engine/fields.js'
import { ASSET_KINDS, COMPANIES, SEXES } from '../data/kinds.js'

export const sexField = oneOf('RatRaceSex', 'The sex of a character, which is never an account’s.', SEXES)
export const companyField = oneOf('RatRaceCompany', 'A company’s code; SCHGP is printed as ЩГП.', COMPANIES)
export const assetKindField = oneOf('RatRaceAssetKind', 'What an asset is.', ASSET_KINDS)

export const creditField = record('RatRaceCreditTerms', 'The credit on a car or flat; null if none.', {
  payment: money('What is paid at each Payday or Profit.'),
  paymentsLeft: whole('How many payments remain.'),
}).nullable()
