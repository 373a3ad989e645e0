lab.lead: ¿Y si…? Prueba cualquier cambio en una tabla tuya y mira dentro de cada archivo.
lab.reset: Reiniciar
lab.timeline: Línea de tiempo
lab.timeline_note: Toca una operación para ver qué cambió, o compara dos momentos.
lab.no_ops: Todavía no hay operaciones.
lab.op: Operación {{.position}}
lab.ops: Operaciones {{.from}} a {{.to}}
lab.code: Su código de PyIceberg
lab.code_cut: Aquí se ven {{.shown}} de las {{.total}} filas. El script.py que puedes descargar las trae todas.
lab.compare: Comparar
lab.compare_from: La tabla después de
lab.compare_to: Con la tabla después de
lab.beginning: "(el warehouse vacío)"
lab.start: Empezar desde otro punto
lab.start_note: Esto reemplaza tu laboratorio. Si ya habías hecho algo en él, podrás recuperarlo.
lab.start_stores: Las tres tiendas
lab.start_empty: Un warehouse vacío
lab.start_lesson: El final de una lección
lab.start_log: Un log.json descargado
lab.start_previous: Recuperar el laboratorio anterior
lab.open: Abrir
lab.load: Cargar
lab.inside: Dentro de los archivos
lab.show_tree: Ver el árbol de archivos

import.title: Agregar filas desde una hoja de cálculo
import.note: CSV o TSV, con una fila de encabezados que nombre las columnas. Si una celda falla, no se agrega nada.
import.text: Pega las celdas
import.file: O elige un archivo
import.run: Agregar las filas
import.day-first: Día/mes/año
import.month-first: Mes/día/año
import.comma: "Coma decimal: 1.234,5"
import.point: "Punto decimal: 1,234.5"

share.title: Crear un enlace para compartir
share.link: Enlace
share.note: Quien lo abra recibe su propia copia de la tabla como está ahora, con sus filas. No puede ver ni tocar tu warehouse.
share.visitor_title: Alguien compartió una tabla contigo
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
