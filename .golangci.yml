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
        pure:
          list-mode: lax
          files: ["${config-path}/sandbox/filter/**", "${config-path}/sandbox/rules/**", "${config-path}/sandbox/logfile/**", "${config-path}/sandbox/sheet/**", "${config-path}/sandbox/python/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/logfile$]
          deny:
            - { pkg: tempano/, desc: "these work on values, with no files and no engine" }
        sql:
          list-mode: lax
          files: ["${config-path}/sandbox/sql/*/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/sql]
          deny:
            - { pkg: tempano/, desc: "SQL works on values, with no files and no engine" }
        statements:
          list-mode: lax
          files: ["${config-path}/sandbox/sql/*.go", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/sql/, tempano/sandbox/inspect$, tempano/sandbox/workspace$]
          deny:
            - { pkg: tempano/, desc: "statements read through inspect, and write only as ops" }
        sqlcode:
          list-mode: lax
          files: ["${config-path}/sandbox/sqlcode/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/python$, tempano/sandbox/sql/syntax$]
          deny:
            - { pkg: tempano/, desc: "code is written from ops, with no files and no engine" }
        inspect:
          list-mode: lax
          files: ["${config-path}/sandbox/inspect/**", "${config-path}/sandbox/internal/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/internal/]
          deny:
            - { pkg: tempano/, desc: "reading knows no rule, no log and no writer" }
        observed:
          list-mode: lax
          files: ["${config-path}/sandbox/observed/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/inspect$]
          deny:
            - { pkg: tempano/, desc: "an observed warehouse has no rule, no log and no writer" }
        commits:
          list-mode: lax
          files: ["${config-path}/sandbox/commits/**", "!$test"]
          allow: [tempano/sandbox$]
          deny:
            - { pkg: tempano/, desc: "a client's commit knows no rule, no log and no file" }
        engine:
          list-mode: lax
          files: ["${config-path}/sandbox/engine/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/inspect$, tempano/sandbox/internal/, tempano/sandbox/engine/]
          deny:
            - { pkg: tempano/, desc: "the engine knows no workspace" }
        workspace:
          list-mode: lax
          files: ["${config-path}/sandbox/workspace/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/]
          deny:
            - { pkg: tempano/, desc: "a workspace knows nothing outside sandbox" }
        lessons:
          list-mode: lax
          files: ["${config-path}/lessons/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/logfile$, tempano/sandbox/python$, tempano/sandbox/sqlcode$, tempano/sandbox/sheet$, tempano/sandbox/sql$, tempano/sandbox/workspace$, tempano/lessons]
          deny:
            - { pkg: tempano/, desc: "lessons imports the pure parts of sandbox, and a scratch workspace to run its SQL" }
        views:
          list-mode: lax
          files: ["${config-path}/views/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/filter$, tempano/sandbox/rules$, tempano/sandbox/logfile$, tempano/sandbox/python$, tempano/sandbox/sqlcode$, tempano/sandbox/sheet$, tempano/lessons, tempano/server/domain, tempano/views]
          deny:
            - { pkg: tempano/, desc: "views imports only lessons, domain and the pure parts of sandbox" }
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
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui, tempano/views/evidence, tempano/views/learn]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-platform:
          list-mode: lax
          files: ["${config-path}/views/platform/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/ui]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-inspect:
          list-mode: lax
          files: ["${config-path}/views/inspect/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/diagram, tempano/views/opform, tempano/views/ui, tempano/views/evidence]
          deny:
            - { pkg: tempano/views, desc: views import one way }
        views-observe:
          list-mode: lax
          files: ["${config-path}/views/observe/**", "!$test"]
          allow: [tempano/views/paths, tempano/views/i18n, tempano/views/ui, tempano/views/evidence]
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
        lti:
          list-mode: lax
          files: ["${config-path}/server/internal/lti/**", "!$test"]
          allow: [tempano/server/domain, tempano/server/internal/store, tempano/server/internal/identity, tempano/server/internal/learning, tempano/server/internal/classroom]
          deny:
            - { pkg: tempano/views, desc: "lti calls platforms, and knows nothing of the server's pages" }
            - { pkg: tempano/server, desc: the packages of server import one way }
        admission:
          list-mode: lax
          files: ["${config-path}/server/internal/admission/**", "!$test"]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        domain:
          list-mode: lax
          files: ["${config-path}/server/domain/**", "!$test"]
          allow: [tempano/sandbox$, tempano/sandbox/workspace$, tempano/lessons]
          deny:
            - { pkg: tempano/, desc: "domain is values and their rules, and everything else depends on it" }
            - { pkg: database/sql, desc: storage depends on domain }
            - { pkg: net/http, desc: domain is values and their rules }
        store:
          list-mode: lax
          files: ["${config-path}/server/internal/store/**", "!$test"]
          allow: [tempano/server/domain]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        identity:
          list-mode: lax
          files: ["${config-path}/server/internal/identity/**", "!$test"]
          allow: [tempano/server/domain, tempano/server/internal/store]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        learning:
          list-mode: lax
          files: ["${config-path}/server/internal/learning/**", "!$test"]
          allow: [tempano/server/domain, tempano/server/internal/store]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        web:
          list-mode: lax
          files: ["${config-path}/server/internal/web/**", "!$test"]
          allow: [tempano/server/internal/identity]
          deny:
            - { pkg: tempano/server, desc: the packages of server import one way }
        iceberg:
          list-mode: lax
          files: ["!${config-path}/sandbox/engine/**", "!${config-path}/sandbox/inspect/**", "!${config-path}/sandbox/commits/**", "!${config-path}/sandbox/internal/**", "!$test"]
          deny:
            - { pkg: github.com/apache/iceberg-go, desc: only engine, inspect and commits use the Iceberg libraries }
            - { pkg: github.com/apache/arrow-go, desc: only engine, inspect and commits use the Iceberg libraries }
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
