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
        views-leaves:
          list-mode: lax
          files: ["${config-path}/views/paths/**", "${config-path}/views/i18n/**", "!$test"]
          deny:
            - { pkg: tempano/views, desc: these import no other view }
        views-diagram:
          list-mode: lax
          files: ["${config-path}/views/diagram/**", "!$test"]
          allow: [tempano/views/i18n]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-opform:
          list-mode: lax
          files: ["${config-path}/views/opform/**", "!$test"]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-ui:
          list-mode: lax
          files: ["${config-path}/views/ui/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-evidence:
          list-mode: lax
          files: ["${config-path}/views/evidence/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-embed:
          list-mode: lax
          files: ["${config-path}/views/embed/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-classroom:
          list-mode: lax
          files: ["${config-path}/views/classroom/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui, tempano/views/learn]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-inspect:
          list-mode: lax
          files: ["${config-path}/views/inspect/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui, tempano/views/evidence]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-learn:
          list-mode: lax
          files: ["${config-path}/views/learn/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui, tempano/views/evidence, tempano/views/inspect, tempano/views/embed]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        use-cases:
          list-mode: lax
          files: ["${config-path}/server/internal/identity/**", "${config-path}/server/internal/learning/**", "${config-path}/server/internal/classroom/**", "${config-path}/server/internal/admission/**", "${config-path}/server/internal/store/**", "!$test"]
          deny:
            - { pkg: tempano/views, desc: use cases take and return plain values }
            - { pkg: tempano/static, desc: use cases take and return plain values }
            - { pkg: tempano/server/internal/web, desc: use cases take and return plain values }
            - { pkg: github.com/labstack/echo, desc: use cases take and return plain values }
            - { pkg: github.com/a-h/templ, desc: use cases take and return plain values }
            - { pkg: net/http, desc: use cases take and return plain values }
        admission:
          list-mode: lax
          files: ["${config-path}/server/internal/admission/**", "!$test"]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        store:
          list-mode: lax
          files: ["${config-path}/server/internal/store/**", "!$test"]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        identity:
          list-mode: lax
          files: ["${config-path}/server/internal/identity/**", "!$test"]
          allow: [tempano/server/internal/store, tempano/server/internal/admission]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        learning:
          list-mode: lax
          files: ["${config-path}/server/internal/learning/**", "!$test"]
          allow: [tempano/server/internal/store, tempano/server/internal/admission]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        web:
          list-mode: lax
          files: ["${config-path}/server/internal/web/**", "!$test"]
          allow: [tempano/server/internal/identity]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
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
