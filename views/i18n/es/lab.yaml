lab.lead: Esta es tu tabla. Prueba cualquier cambio, y aquí verás qué les pasó a sus archivos.
lab.panes: Partes del laboratorio
lab.act: Cambiar
lab.result: Resultado
lab.rows: Filas
lab.timeline: Historial
lab.ways: Cómo cambiar la tabla
lab.way_form: Formulario
lab.way_python: Python
lab.way_file: Archivo
lab.about_python: Cómo funciona este Python
lab.no_result: Aquí aparecerá lo que cambie en tu tabla.
lab.inside: Mirar dentro de los archivos
lab.tables: Tus tablas
lab.show_rows: Ver las filas
lab.columns: Tipos y field ids
lab.snapshots:
  one: 1 snapshot
  other: "{{.n}} snapshots"
lab.compare_title: Comparar dos momentos
lab.share: Compartir
lab.share_note: Envía este laboratorio a otra persona con un enlace.
lab.start: Nuevo
lab.saved: Anteriores
lab.close: Cerrar
lab.replaced: Cambiaste de laboratorio.
lab.kept:
  one: Tu propio laboratorio quedó guardado (`{{.lab}}`, 1 operación).
  other: Tu propio laboratorio quedó guardado (`{{.lab}}`, {{.n}} operaciones).
lab.back: Volver a mi laboratorio
lab.save_and_empty: Guardar este laboratorio y empezar uno vacío
lab.copy:
  one: Abriste una copia con 1 operación.
  other: Abriste una copia con {{.n}} operaciones.
lab.copy_refused:
  one: Una fue rechazada y no cambió nada
  other: "{{.n}} fueron rechazadas y no cambiaron nada"
lab.no_ops: Todavía no hay operaciones.
lab.op: Operación {{.position}}
lab.ops: Operaciones {{.from}} a {{.to}}
lab.code: El código de este cambio
lab.code_cut: Aquí se ven {{.shown}} de las {{.total}} filas. El script.py que puedes descargar las trae todas.
lab.compare: Comparar
lab.compare_from: La tabla después de
lab.compare_to: Con la tabla después de
lab.beginning: "(el warehouse vacío)"
lab.start_note: Esto reemplaza tu laboratorio. Si ya habías hecho algo en él, quedará en «Laboratorios anteriores».
lab.start_stores: Las tres tiendas
lab.start_empty: Un warehouse vacío
lab.start_lesson: El final de una lección
lab.start_log: Un log.json descargado
lab.open: Abrir
lab.load: Cargar

import.text: Pega las celdas
import.file: O elige un archivo
import.run:
  one: Agregar la fila
  other: Agregar las {{.n}} filas
import.day-first: Día/mes/año
import.month-first: Mes/día/año
import.comma: "Coma decimal: 1.234,5"
import.point: "Punto decimal: 1,234.5"

share.title: Crear un enlace para compartir
share.link: Enlace
share.note: Quien lo abra recibe su propia copia de tus tablas como están ahora, con sus filas. No puede ver ni tocar tu warehouse.
share.visitor_title: Alguien compartió un laboratorio contigo
share.visitor_lead: Estas operaciones se ejecutarán en tu propio warehouse. Lo que hagas después no afecta a nadie más.
share.open: Abrir una copia en mi laboratorio

problem.no_file.title: No llegó ningún archivo, o estaba vacío.
problem.no_file.text: Elige un `log.json` y vuelve a intentarlo.
problem.same_point.title: Elegiste el mismo momento dos veces.
problem.same_point.text: Elige dos distintos para compararlos.
problem.no_such_share.title: Este enlace no lleva a ninguna tabla.
problem.no_such_share.text: Puede que esté incompleto, o que quien lo creó haya borrado sus datos.
problem.too_many_shares.title: Llegaste al límite de {{.limit}} enlaces de este sitio.
problem.too_many_shares.text: Puedes compartir tu trabajo enviando su `log.json`.
saved.title: Laboratorios anteriores
saved.lead: Cada vez que reemplazas tu laboratorio, el anterior queda aquí. Guardamos {{.kept}}, y te preguntamos antes de descartar uno con operaciones tuyas.
saved.none: Todavía no has reemplazado ninguno.
saved.no_table: Sin tabla
saved.own: con operaciones tuyas
saved.delete: Descartar…
saved.delete_confirm: Sí, descartarlo para siempre
saved.full: La copia no se abrió, porque no hay lugar para guardar tu laboratorio actual. Descarta uno de estos y vuelve a intentarlo.
saved.drop_and_go: Descartarlo y continuar
problem.saved_labs_full.title: Para guardar tu laboratorio actual hay que descartar el más antiguo.
problem.saved_labs_full.text: Todavía no cambió nada. Se perdería {{.lab}}, que tiene operaciones tuyas. En «Laboratorios anteriores» puedes descargarlo, o descartar otro.
problem.stale_op.title: Esa operación ya no es la última.
problem.stale_op.text: La tabla cambió en otra pestaña, así que no se deshizo ni se rehízo nada. Recarga la página para verla como está ahora.
problem.file_changed.title: El archivo cambió desde que lo elegiste.
problem.file_changed.text: El navegador no puede enviarlo hasta que lo elijas otra vez.
problem.two_sources.title: Llegaron celdas pegadas y también un archivo.
problem.two_sources.text: No se agregó nada. Envía solo uno de los dos.
import.read: Ver cómo se leen
import.read_again: Volver a leer
import.preview:
  one: Así se lee la fila. Todavía no se agregó.
  other: Así empiezan las {{.n}} filas. Todavía no se agregó nada.
import.done:
  one: Se agregó 1 fila.
  other: Se agregaron {{.n}} filas.
import.both: Hay celdas pegadas y también un archivo. ¿Cuál quieres usar?
import.use_text: Las celdas pegadas
import.use_file: El archivo
import.file_kept: Conservamos el archivo que enviaste. Si eliges otro, lo reemplaza.
encoding.windows-1252: Windows (1252)
encoding.macintosh: Mac (Mac Roman)
encoding.ibm850: MS-DOS (850)
lab.what_if: ¿Y si…?
lab.what_if_add: …agrego `country`?
lab.what_if_rename: …renombro `store_name`?
lab.what_if_drop: …elimino `city`?
lab.what_if_retype: …paso `store_id` a int?
lab.what_if_delete: …borro la fila de S02?
lab.python: Escribir Python
