import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('A galaxy named after its dreamers.', 'Галактика, названная именами фантастов.'),
  Art: () => (
    <>
      <path className="fill-ink" d="M0 0h120v80H0z" />
      <path className="fill-card" d="M12 12h2v2h-2zm90 54h2v2h-2zM24 68h2v2h-2zM84 8h2v2h-2z" />
      <g transform="rotate(-18 60 40)">
        <path
          className="fill-ochre"
          fillRule="evenodd"
          d="M8 40a52 13 0 1 0 104 0A52 13 0 1 0 8 40zm11-1a41 8 0 1 0 82 0 41 8 0 1 0-82 0z"
        />
        <circle className="fill-red" cx="60" cy="40" r="26" />
        <path className="fill-ochre" d="M8 40a52 13 0 0 0 104 0l-11-1a41 8 0 0 1-82 0z" />
      </g>
      <circle className="fill-card" cx="106" cy="52" r="4" />
    </>
  ),
}
