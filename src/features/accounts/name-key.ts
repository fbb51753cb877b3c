const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

/** What two names share if they differ only in case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  // Going through both cases makes ß, ẞ and ss one, as it does σ and ς.
  const folded = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase()
  return folded.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim()
}

/** The key by which people are searched for. Russian is usually typed with «е» for «ё». */
export function searchKey(name: string): string {
  return nameKey(name).replaceAll('ё', 'е')
}
