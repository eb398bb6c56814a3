version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Writes that matter are synced before the close, and that is checked.
        - (*os.File).Close
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocritic:
      disabled-checks:
        - appendAssign # Reusing the memory of another slice is deliberate in the hot paths.
    gocognit:
      min-complexity: 30
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
