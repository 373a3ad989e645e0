version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    generated: strict
    presets:
      - std-error-handling
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import rules of docs/architecture.md. In a lax list the longest
    # matching prefix decides, and a final $ makes a match exact.
    depguard:
      rules:
        sandbox:
          list-mode: lax
          files: ["${config-path}/sandbox/*.go", "!$test"]
          deny:
            - { pkg: tempano/, desc: sandbox is plain values and imports nothing of ours }
        static:
          list-mode: lax
          files: ["${config-path}/static/*.go", "!$test"]
          deny:
            - { pkg: tempano/, desc: static imports nothing of ours }
        warehouse:
          list-mode: lax
          files: ["${config-path}/sandbox/warehouse/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/internal/, tempano/sandbox/warehouse/]
          deny:
            - { pkg: tempano/, desc: warehouse imports only sandbox }
        session:
          list-mode: lax
          files: ["${config-path}/sandbox/session/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/internal/, tempano/sandbox/warehouse$, tempano/sandbox/session/]
          deny:
            - { pkg: tempano/, desc: session imports only sandbox and warehouse }
        python:
          list-mode: lax
          files: ["${config-path}/sandbox/python/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/internal/, tempano/sandbox/python/]
          deny:
            - { pkg: tempano/, desc: python imports only sandbox }
        lessons:
          list-mode: lax
          files: ["${config-path}/lessons/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/python$, tempano/sandbox/sheet$, tempano/lessons]
          deny:
            - { pkg: tempano/, desc: lessons imports only the pure parts of sandbox }
        views:
          list-mode: lax
          files: ["${config-path}/views/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/python$, tempano/sandbox/sheet$, tempano/lessons, tempano/views]
          deny:
            - { pkg: tempano/, desc: views imports only lessons and the pure parts of sandbox }
        engine:
          list-mode: lax
          files: ["!${config-path}/sandbox/warehouse/**", "!$test"]
          deny:
            - { pkg: github.com/apache/iceberg-go, desc: only warehouse talks to the engine }
            - { pkg: github.com/apache/arrow-go, desc: only warehouse talks to the engine }
        echo:
          list-mode: lax
          files: ["!${config-path}/server/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: only server knows the web framework }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  # Waits for another run instead of failing.
  allow-serial-runners: true
