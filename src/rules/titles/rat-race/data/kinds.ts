export const SEXES = ['woman', 'man'] as const
export type Sex = (typeof SEXES)[number]

export const COMPANIES = ['GC', 'CST', 'TO', 'SCHGP'] as const
export type Company = (typeof COMPANIES)[number]

export const BUSINESSES = ['smallBusiness', 'mediumBusiness', 'largeBusiness', 'corruptBusiness'] as const
export type BusinessKind = (typeof BUSINESSES)[number]

export const LUXURIES = ['car', 'flat', 'cottage', 'yacht', 'plane'] as const
export type LuxuryKind = (typeof LUXURIES)[number]

const REAL_ESTATE = ['countryLand', 'cityLand', 'house'] as const

/** Everything that is owned by keeping its card. */
export const ASSET_KINDS = [...BUSINESSES, ...REAL_ESTATE, ...LUXURIES] as const
export type AssetKind = (typeof ASSET_KINDS)[number]

/** What the market makes offers for. */
export type Commodity = (typeof REAL_ESTATE)[number] | Company

function among<Kind extends string>(kinds: readonly Kind[]): (kind: string) => kind is Kind {
  const members = new Set<string>(kinds)
  return (kind): kind is Kind => members.has(kind)
}

export const isBusiness = among(BUSINESSES)
export const isLuxury = among(LUXURIES)
export const isCompany = among(COMPANIES)
export const isCorrupt = among(['corruptBusiness', 'cityLand'])
