site.description: Aprende Apache Iceberg en una tabla real, desde el navegador.
site.skip: Saltar al contenido
site.nav: Principal
site.lab: Laboratorio
site.language: Español
site.engine: Témpano ejecuta cada operación sobre archivos Iceberg reales. Apache Iceberg es una marca de The Apache Software Foundation.
site.more: Más

action.back: Volver
action.home: Ir al mapa del módulo
action.retry: Reintentar
action.undo: Deshacer
action.download: Descargar

home.eyebrow: Apache Iceberg, en la práctica
home.title: Mira qué cambia dentro de una tabla Iceberg
home.lead: Predice qué hará cada cambio, ejecútalo en tu propia tabla Iceberg real y comprueba en sus archivos qué cambió y qué no. Sin instalar nada.
home.start: Empezar
home.start_at: Ir a la lección {{.number}}
home.continue: Continuar
home.map: Las lecciones

lesson.passage: Explicación

kind.catalog: Catálogo
kind.metadata: Metadata
kind.manifest_list: Manifest list
kind.manifest: Manifest
kind.data: Parquet

layer.metadata: Un JSON con los esquemas y los snapshots, que son las versiones de los datos.
layer.manifest_list: "Uno por snapshot: dice qué manifests lo forman."
layer.manifest: Enumera archivos de datos, con estadísticas de cada columna.
layer.data: Las filas. Cada columna lleva su field id.

count.columns:
  one: 1 columna
  other: "{{.n}} columnas"
count.rows:
  one: 1 fila
  other: "{{.n}} filas"
count.ops:
  one: 1 operación
  other: "{{.n}} operaciones"
count.more:
  one: y 1 más
  other: y {{.n}} más
count.files:
  one: 1 archivo
  other: "{{.n}} archivos"

pager.range: "{{.first}}–{{.last}} de {{.total}}"
pager.first: Primera página
pager.previous: Página anterior
pager.next: Página siguiente
pager.last: Última página
action.redo: Rehacer
home.minutes: "{{.minutes}} min"
home.example_note: Así se verá tu tabla. Este dibujo sale de una ejecución real de una lección.
home.free: Por tu cuenta
home.python_card: Pega los scripts de la guía o escribe los tuyos, y ejecútalos sobre tu tabla sin instalar nada.
fold.show: Mostrar
