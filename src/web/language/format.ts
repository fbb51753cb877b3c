import { language, t } from './language'

export function money(amount: number): string {
  return amount.toLocaleString(language.get()).replace('-', '−')
}

export function signed(amount: number): string {
  return amount > 0 ? `+${money(amount)}` : money(amount)
}

/** For a tight spot: 1.2M. */
export function compact(amount: number): string {
  return amount.toLocaleString(language.get(), { notation: 'compact', maximumFractionDigits: 1 })
}

export function dateTime(iso: string): string {
  return new Date(iso).toLocaleString(language.get(), { dateStyle: 'medium', timeStyle: 'short' })
}

/** In its two largest units: 1 d 23 h, 4 min 10 s. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds))
  const parts = [
    { count: Math.floor(whole / 86_400), unit: t('d', 'д') },
    { count: Math.floor(whole / 3_600) % 24, unit: t('h', 'ч') },
    { count: Math.floor(whole / 60) % 60, unit: t('min', 'мин') },
    { count: whole % 60, unit: t('s', 'с') },
  ]
  const largest = parts.findIndex(({ count }) => count > 0)
  const shown = largest < 0 ? parts.slice(-1) : parts.slice(largest, largest + 2).filter(({ count }) => count)
  return shown.map(({ count, unit }) => `${count}\u00a0${unit}`).join(' ')
}
