import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('From payday to a yacht of your own.', 'От получки до собственной яхты.'),
  Art: () => (
    <>
      <path className="fill-ochre" d="M0 0h120v80H0z" />
      <circle className="fill-blue" cx="60" cy="40" r="37" />
      <circle className="fill-card" cx="60" cy="40" r="31" />
      <path className="fill-red" d="M42 50C26 46 30 28 44 24c-10 8-10 19 0 21z" />
      <path className="fill-ink" d="M40 50c0-16 22-20 32-10l17 8-17 6 6 8h-5l-8-7H52l-9 8h-5l6-9z" />
      <circle className="fill-red" cx="70" cy="36" r="5" />
      <circle className="fill-card" cx="77" cy="46" r="1.3" />
    </>
  ),
}
