telemetry: off
extends:
  - recommended-strict
# No `apis` here: openapi-typescript would take them in place of its own arguments.
