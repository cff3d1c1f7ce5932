version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, lll, misspell, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    gocritic:
      disabled-checks: [appendAssign] # Instructions are built by appending to a section under another name.
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      ignore-rules: [misspelt]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
