import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('Buy up factories and open branches.', 'Скупайте заводы, открывайте филиалы.'),
  Art: () => (
    <>
      <path className="fill-ochre" d="M0 0h120v80H0z" />
      <circle className="fill-red" cx="82" cy="36" r="26" />
      <path className="fill-card" d="M20 14c6-12 24-4 40-11-8 14-26 6-40 11z" />
      <path className="fill-ink" d="M8 80V56h6l2-38h7l2 38h7V44l20 12V44l20 12V44l20 12V44l20 12v24z" />
      <path className="fill-card" d="M36 63h10v7H36zm20 0h10v7H56zm20 0h10v7H76zm20 0h10v7H96z" />
    </>
  ),
}
