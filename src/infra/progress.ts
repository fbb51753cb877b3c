/** Told how far a long job has come. */
export type Progress = (done: number, total: number) => void
