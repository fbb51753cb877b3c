import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('Planets, pirates and the Amazons’ gold.', 'Планеты, пираты и золото амазонок.'),
  Art: () => (
    <>
      <path className="fill-blue" d="M0 0h120v80H0z" />
      <circle className="fill-ochre" cx="18" cy="78" r="34" />
      <path
        className="fill-card"
        d="M18 14h2v2h-2zm24-7h2v2h-2zm60 50h3v3h-3zM84 68h2v2h-2zM34 28h2v2h-2zm76 2h2v2h-2z"
      />
      <g transform="rotate(52 72 36)">
        <path className="fill-red" d="m72 34 17 24H55zM67 60h10l-5 24z" />
        <path className="fill-card" d="M72 0c12 14 11 36 7 54H65c-4-18-5-40 7-54z" />
        <circle className="fill-ink" cx="72" cy="22" r="4" />
      </g>
    </>
  ),
}
