cost.written: "Se escribió:"
cost.opened: "La lectura abrió:"
cost.in_files: "{{.bytes}} en {{.files}}"
cost.of_metadata: "{{.bytes}} de metadata"

runs.title: "Lo que costó cada paso"
runs.about: "Las cifras incluyen tus archivos de datos y de borrado, pero no el metadata."
runs.written: "Bytes escritos"
runs.files_opened: "Archivos abiertos"
runs.bytes_opened: "Bytes abiertos"

diff.ranges: "Rango de cada archivo"
ranges.title: "El rango de `{{.name}}` en cada archivo"
ranges.about: "Cada barra va del mínimo al máximo de un archivo."
ranges.sought:
  one: "La línea vertical es el valor del filtro, `{{.values}}`."
  other: "Las líneas verticales son los valores del filtro: `{{.values}}`."
ranges.by_partition: "omitido por partición"
ranges.hidden:
  one: "1 no se dibuja"
  other: "{{.n}} no se dibujan"

verdict.opened_all: "no omitió ninguno de los {{.n}} archivos Parquet"
