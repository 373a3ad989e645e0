time.weekdays: dom lun mar mié jue vie sáb
time.months: ene feb mar abr may jun jul ago sep oct nov dic
time.full: "{{.weekday}} {{.day}} {{.month}} {{.year}}, {{.clock}} ({{.zone}})"

homework.title: Tus tareas
homework.mark: "Nota: {{.mark}}"
homework.due: Vence el {{.when}}
homework.was_due: Venció el {{.when}}
homework.extended: con tu prórroga
homework.left:
  one: te falta {{.n}} ejercicio
  other: te faltan {{.n}} ejercicios
homework.none_left: no te falta nada
homework.commented: tienes comentarios
homework.rule: Cuentan los ejercicios resueltos a tiempo y sin ver antes su solución.
homework.late_nothing: Lo que llega tarde se registra, pero no suma.
homework.late_share: Lo que llega tarde suma el {{.percent}} %.
homework.removed: Tu docente te quitó de la clase «{{.class}}». Conservas todo tu trabajo. Si crees que es un error, avísale.
homework.understood: Entendido
homework.withheld: Este ejercicio es parte de una tarea. Su solución se podrá ver después del {{.when}}.
homework.model_withheld: La respuesta modelo se podrá ver después del {{.when}}.
homework.reveal_warning: Este ejercicio es parte de tu tarea. Si ves la solución antes de resolverlo, ya no sumará a tu nota.
homework.reveal_confirm: Verla de todos modos
homework.save_answer: Guardar mi respuesta
homework.answer_saved: Respuesta guardada
homework.first_kept: Tu docente ve la respuesta que enviaste antes de leer esta, y también la última.

result.on_time: Resuelto a tiempo
result.late: Resuelto tarde
result.saw_solution: Solución vista antes de resolverlo
result.tried: Intentado, sin resolver
result.untried: Sin intentar
result.scored: "{{.percent}} % según {{.name}}"
result.earns: suma {{.earned}} de {{.worth}}
result.excused: no cuenta
result.weight: peso {{.weight}}
result.solved_at: Resuelto el {{.when}}
result.revealed_at: Vio la solución el {{.when}}
result.overridden: "Nota puesta por {{.name}}, en lugar de {{.computed}}:"

class.pages: Páginas de la clase
class.live: En vivo
gradebook.title: Tareas y notas
gradebook.empty: Esta clase aún no tiene tareas.
gradebook.marks: Notas
gradebook.mark: Nota
gradebook.total: Total
gradebook.legend: Abre una nota para ver de dónde sale, cambiarla o dar una prórroga. Un * indica que se puso a mano.
gradebook.for_excel: para Excel con punto decimal
gradebook.for_excel_comma: para Excel con coma decimal
gradebook.see_students: Ver quiénes son

assignment.new: Nueva tarea
assignment.create: Crear la tarea
assignment.title: Título
assignment.due: Fecha y hora de entrega
assignment.zone: Zona horaria
assignment.zone_choose: Elige una
assignment.points: Puntos
assignment.worth: vale {{.points}}
assignment.late_percent: Cuánto suma lo que llega tarde (%)
assignment.solutions: Soluciones y respuestas modelo
assignment.open: "A la vista: quien abre una solución antes de resolver pierde ese ejercicio"
assignment.after_due: Soluciones ocultas hasta la entrega
assignment.withheld_reach: Las soluciones se ocultan a esta clase y a los visitantes sin clase, hasta que venza la última prórroga. Quien solo está en otras clases sigue viéndolas.
assignment.withheld_limits: "Las lecciones incluidas en Témpano son públicas: sus soluciones se pueden leer en el código fuente o en otro servidor. Para un examen, escribe lecciones propias. Las pistas siguen a la vista, y nada impide que alguien comparta su propio trabajo."
assignment.edit: Cambiar la tarea
assignment.edit_lead: Al guardar, las notas se calculan de nuevo con la hora en que se resolvió cada ejercicio. Si cambias los puntos, las notas puestas a mano cambian en la misma proporción.
assignment.missing: Las lecciones ya no tienen estos ejercicios. Quien los resolvió conserva sus puntos, pero puede que el resto ya no pueda ganarlos.
assignment.excuse: Contarlos solo cuando suban la nota
assignment.delete: Eliminar la tarea
assignment.delete_question: ¿Eliminar «{{.title}}»?
assignment.delete_loses: Se borrarán sus notas, comentarios y prórrogas, y dejará de ocultar soluciones. Cada estudiante conserva su trabajo.

mark.override: Poner la nota a mano
mark.points: Nota, de 0 a {{.points}}
mark.points_hint: Déjala vacía para usar la calculada.
mark.note: Motivo
mark.extension: Prórroga
mark.own_due: Su fecha de entrega ({{.zone}})
mark.own_due_hint: Déjala vacía para usar la de la clase.
review.title: Revisar respuestas
review.tasks: Ejercicios de la tarea
review.lead: Un puntaje, de 0 a 100, reemplaza lo que el ejercicio suma por sí solo. Déjalo vacío para solo comentar. Guarda cada estudiante por separado.
review.model: Solución y respuesta modelo
review.unaided: Respuesta, antes de ver el modelo
review.aided: Respuesta, después de ver el modelo
review.on_time: Respuesta que tenía al vencer el plazo
review.code: Su código
review.late: tarde
review.score: Puntaje (%)
review.comment: Comentario
review.student_sees: Tu estudiante lo verá.
review.saved: Guardado
review.more: Siguientes estudiantes

roster.student_id: Identificador de estudiante
roster.student_id_hint: El código o la matrícula que te dio tu institución.
roster.ask_id: Pedir un identificador de estudiante al unirse
roster.absent: "Sin unirse: {{.absent}} de {{.expected}}"
roster.joined: "En la clase: {{.count}}"
roster.no_id: sin identificador
roster.unlisted: no está en tu lista
roster.repeated: identificador repetido
roster.repeated_lead: El identificador «{{.id}}» está repetido. Puede ser una misma persona en dos dispositivos, un error al escribirlo o alguien que usa uno ajeno. Nadie ve el trabajo de otra persona.
roster.repeated_notice: "Revisa estos identificadores repetidos: {{.ids}}"
roster.merge_with: Unir con {{.name}}
roster.keep_apart: Son personas distintas
roster.merge_question: ¿Son la misma persona?
roster.merge_lead: "Pregúntale antes: los navegadores de ambos registros podrán ver y cambiar todo el trabajo, y no se podrán separar. Queda el nombre de quien se unió primero, y ninguna nota baja."
roster.merge: Sí, unirlos
roster.upload: Cargar la lista de la clase
roster.upload_lead: Con ella verás quién no se ha unido. Necesita una fila de encabezados con `id`, `nombre` o ambos; las demás columnas se ignoran. Reemplaza la lista anterior y, si trae identificadores, la clase empieza a pedirlos.
roster.file: Archivo CSV o TSV
roster.paste: O pega aquí las celdas
roster.clear: Borrar la lista cargada
roster.remove_question: ¿Quitar a {{.name}} de la clase?
roster.remove_told: Dejará de aparecer en las notas, y verá un aviso de que ya no está en la clase.

staff.title: Equipo
staff.all: Docentes y ayudantes
staff.teacher: Docente
staff.assistant: Ayudante
staff.signed_in_as: Entraste como {{.name}}.
staff.lead: Cada docente crea y administra solo sus clases. Cada ayudante ve una clase, califica y ayuda a sus estudiantes, pero no puede cambiarla ni borrarla.
staff.invite: Invitar a alguien
staff.name: Nombre
staff.role: Rol
staff.make_key: Crear su clave
staff.key_once: "Esta es la clave de {{.name}}, para entrar en `{{.link}}`. Cópiala ahora: no se volverá a mostrar."
staff.change: Cambiar su clave o retirar su acceso
staff.change_lead: En ambos casos, su clave actual y sus sesiones dejan de servir de inmediato. Las clases y las notas no se tocan.
staff.new_key: Crear otra clave
staff.revoke: Retirar su acceso
staff.take_off: Quitar de esta clase
staff.take_off_lead: Una clave nueva reemplaza la actual en todas sus clases. Si quitas a esta persona de la clase, conserva su clave y sus otras clases.

pending.kept: Tu sesión terminó, y lo que enviaste aún no se guardó. Entra de nuevo y podrás enviarlo sin volver a escribirlo.
pending.dropped: Tu sesión terminó, y lo que enviaste no se guardó. Entra de nuevo y vuelve a cargarlo.
pending.other_tab: Tu sesión terminó, y esto no se guardó. Entra en otra pestaña, vuelve aquí y envíalo de nuevo.
pending.title: Esto aún no se ha guardado
pending.form: Un formulario
pending.merge: Unir dos registros
pending.see: Ver a qué se aplica
pending.yes: sí
pending.send: Enviarlo ahora
pending.discard: Descartarlo

problem.withheld.title: La solución aún no se puede ver.
problem.withheld.text: Es parte de una tarea, y estará oculta hasta el {{.until}}.
problem.forbidden.title: Tu clave no permite hacer eso.
problem.forbidden.text: Pídeselo a quien dirige la clase o administra el servidor.
problem.changed_meanwhile.title: Alguien más cambió esto mientras tenías la página abierta.
problem.changed_meanwhile.text: Lo tuyo aún no se guardó, y sigue en el formulario. Si quieres reemplazar lo que guardó esa persona, guarda otra vez.
problem.key_gone.title: Ese formulario ya se había enviado.
problem.key_gone.text: La clave que creó no se puede volver a mostrar. Si hace falta, crea otra.
problem.bad_role.title: Ese rol no sirve aquí.
problem.bad_role.text: Usa `teacher` o, dentro de una clase, `assistant`.
problem.no_such_staff.title: Esa persona ya no está en el equipo.
problem.no_such_staff.text: Puede que su acceso ya se haya retirado.
problem.no_such_assignment.title: Esa tarea no existe en esta clase.
problem.no_such_assignment.text: Puede que se haya eliminado.
problem.bad_title.title: El título no sirve.
problem.bad_title.text: Escribe de 1 a {{.limit}} caracteres, en una sola línea.
problem.title_taken.title: Ese título ya está en uso.
problem.title_taken.text: Cada tarea da nombre a una columna de `grades.csv`, así que elige otro.
problem.no_exercises.title: Esas lecciones no tienen ejercicios.
problem.no_exercises.text: "La nota sale de los ejercicios: elige una lección que los tenga."
problem.bad_zone.title: No conocemos esa zona horaria.
problem.bad_zone.text: Escribe su nombre completo, como `America/Bogota` o `UTC`.
problem.bad_due.title: No se entiende la fecha de entrega.
problem.bad_due.text: Revisa el año, y escríbela como `2027-03-05 23:59` o `2027-03-05T23:59:00-05:00`.
problem.due_skipped.title: Esa hora no existe en esa zona.
problem.due_skipped.text: Ese día se adelantan los relojes. Elige una hora antes o después.
problem.due_past.title: Esa fecha de entrega ya pasó.
problem.due_past.text: Lo que se resuelva desde ahora llegará tarde. Corrige la fecha o, si es la que quieres, envía el formulario otra vez.
problem.bad_points.title: Los puntos no son válidos.
problem.bad_points.text: Escribe un número mayor que 0 y de hasta {{.limit}}, con dos decimales como máximo.
problem.bad_percent.title: El porcentaje no es válido.
problem.bad_percent.text: Escribe un número de 0 a 100.
problem.bad_solutions.title: No se entiende qué hacer con las soluciones.
problem.bad_solutions.text: Usa `open` o `after_due`.
problem.early_extension.title: La prórroga no es posterior a la entrega.
problem.early_extension.text: Elige una fecha más tarde que la de la clase.
problem.bad_mark.title: La nota no es válida.
problem.bad_mark.text: Escribe un número entre 0 y los puntos de la tarea, con dos decimales como máximo.
problem.note_missing.title: Falta el motivo.
problem.note_missing.text: Una nota puesta a mano debe decir por qué.
problem.note_length.title: El texto es demasiado largo.
problem.note_length.text: Puede tener hasta {{.limit}} caracteres.
problem.id_missing.title: Esta clase pide tu identificador de estudiante.
problem.id_missing.text: Escríbelo tal como te lo dio tu institución, con sus ceros iniciales.
problem.bad_id.title: El identificador no sirve.
problem.bad_id.text: Puede tener hasta {{.limit}} caracteres, en una sola línea.
problem.not_same_id.title: Esos dos registros no comparten identificador.
problem.not_same_id.text: Si son la misma persona, primero ponles el mismo.
problem.roster_header.title: No encontramos los encabezados.
problem.roster_header.text: Pon encima de los datos una fila con `id`, `nombre` o ambos.
problem.roster_columns.title: Hay más de una columna que podría ser el identificador.
problem.roster_columns.text: Llama `student_id` solo a la que quieres usar.
problem.roster_empty.title: La lista no tiene estudiantes.
problem.roster_empty.text: Elige un archivo, o pega las celdas con sus encabezados.
problem.roster_cell.title: No se puede usar `{{.value}}`, en la fila {{.row}}.
problem.roster_cell.text: Es demasiado largo, o tiene caracteres de control.
problem.roster_rounded.title: La hoja de cálculo redondeó un identificador a `{{.value}}`, en la fila {{.row}}.
problem.roster_rounded.text: Dale formato de texto a esa columna, y recupera los identificadores originales.
problem.roster_repeated.title: El identificador `{{.value}}` se repite con otro nombre en la fila {{.row}}.
problem.roster_repeated.text: Cada estudiante necesita el suyo.
problem.roster_too_long.title: La lista tiene más de {{.value}} estudiantes.
problem.roster_too_long.text: "Ese es el límite de una clase: divídela en varias."
