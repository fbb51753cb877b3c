telemetry: off
extends:
  - recommended-strict
apis:
  makler:
    root: openapi/openapi.yaml
