/** A file that is sent as it is read, so that it is never held whole. */
export class Download {
  constructor(
    /** Differs whenever the text does, so that a client's copy can be confirmed without reading the log. */
    readonly version: string,
    /** Charges the caller for the whole file, and then gives its text in parts. */
    readonly open: () => Promise<AsyncIterable<string>>,
  ) {}
}
