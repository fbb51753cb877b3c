import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('Roubles, dollars and the tax inspector.', 'Рубли, доллары и налоговый инспектор.'),
  Art: () => (
    <>
      <path className="fill-red" d="M0 0h120v80H0z" />
      <path className="fill-ink" d="M0 80 120 22v58z" />
      <g transform="rotate(-14 56 38)">
        <path className="fill-card" d="M14 18h76v40H14z" />
        <path className="fill-blue" d="M19 23h14v30H19zm52 0h14v30H71z" />
        <circle className="fill-blue" cx="52" cy="38" r="13" />
      </g>
      <circle className="fill-ochre" cx="94" cy="56" r="18" />
      <path
        className="fill-ink"
        d="M88 45h9a7 7 0 0 1 0 14h-5v2h6v3h-6v3h-4v-3h-3v-3h3v-2h-3v-3h3zm4 3v8h4a4 4 0 0 0 0-8z"
      />
    </>
  ),
}
