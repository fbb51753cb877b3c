import type { Argument, Option } from 'commander'

/** Lets an option or argument take its lower-case choices in any case. */
export function anyCase<Input extends Option | Argument>(input: Input): Input {
  const choose = input.parseArg
  input.argParser((text, previous) => choose?.(text.toLowerCase(), previous))
  return input
}
