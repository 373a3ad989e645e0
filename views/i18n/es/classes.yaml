instructor.title: Panel docente
instructor.lead: Crea una clase y sigue su avance en vivo.
instructor.link: Para docentes
instructor.key: Clave de docente
instructor.key_hint: Si te invitaron, usa la clave que te dieron. Si administras el servidor, es el valor de `TEMPANO_INSTRUCTOR_KEY` o, si no lo definiste, el contenido del archivo `instructor.key` en la carpeta de datos del servidor.
instructor.sign_in: Entrar
instructor.sign_out: Cerrar sesión
instructor.classes: Tus clases
instructor.no_classes: Aún no hay clases. Crea una y tendrás un código, un enlace y un QR para tus estudiantes.

class.new: Nueva clase
class.name: Nombre de la clase
class.lessons: Lecciones
class.create: Crear la clase
class.save: Guardar
class.cancel: Cancelar
class.settings: Ajustes
class.size:
  one: "{{.n}} estudiante"
  other: "{{.n}} estudiantes"
class.closed: Inscripción cerrada
class.closed_warning: "La inscripción está cerrada: nadie más podrá unirse hasta que la reabras."
class.close: Cerrar inscripción
class.reopen: Reabrir inscripción
class.project: Proyectar el código
class.scan: Escanea el QR, o entra a
class.type: y escribe el código
class.qr: Código QR de {{.link}}
class.local_link: "Este enlace solo funciona en este equipo: tus estudiantes no podrán abrirlo. Inicia Témpano con `--addr 0.0.0.0:8080` en un equipo conectado a su red o, en Docker o detrás de un proxy, indica su dirección en `--base-url`."
class.download: "Descargar el avance:"
class.csv_comma: CSV con comas
class.csv_semicolon: con punto y coma (Excel con coma decimal)
class.delete: Eliminar la clase
class.delete_lead: Borra la clase y el avance de sus estudiantes. Antes te pediremos confirmación.
class.delete_question: ¿Eliminar esta clase y sus datos?
class.delete_loses:
  one: Se borrarán la clase y todo el trabajo de {{.n}} estudiante. No se puede deshacer.
  other: Se borrarán la clase y todo el trabajo de {{.n}} estudiantes. No se puede deshacer.
class.delete_keeps:
  one: "{{.n}} estudiante conserva su trabajo, porque salió de la clase o también está en otra."
  other: "{{.n}} estudiantes conservan su trabajo, porque salieron de la clase o también están en otra."
class.delete_confirm: Sí, eliminar todo

joining.title: Únete a una clase
joining.invite: ¿Tienes un código de clase? Únete
joining.code: Código de la clase
joining.name: Tu nombre
joining.given_id: Tu identificador en esta clase es {{.id}}. Solo tu docente puede cambiarlo.
joining.privacy: Conservas lo que ya hiciste. Tu docente verá tu nombre, tu avance, tus respuestas y tus tablas, también la del laboratorio; el resto de la clase, no.
joining.someone_else: Este navegador guarda el avance de {{.name}}. Si no eres tú, empieza con uno propio. El suyo sigue en su clase, y su docente puede darle un código para recuperarlo.
joining.not_mine: ¿El avance de este navegador no es tuyo?
joining.not_mine_warning: Empezarás de cero, y este navegador ya no podrá volver al avance que tiene ahora.
joining.enter: Continuar como {{.name}}
joining.elsewhere: Si ya te uniste desde otro dispositivo, no te unas otra vez.
joining.switch: Soy otra persona
joining.submit: Unirme
joining.rename: Cambiar mi nombre
joining.done: Ya estás en «{{.class}}» como {{.name}}.
joining.your_class: Tu clase
joining.known_as: Apareces como
joining.more: Más para explorar

board.no_lessons: Este servidor ya no tiene ninguna de las lecciones de la clase. Elige otras en Ajustes.
board.stale: "El servidor no responde: lo que ves puede estar desactualizado. Seguimos intentando."
board.no_script: "Sin JavaScript, esta vista no se actualiza sola: recarga la página."
board.empty: Aún no se ha unido nadie. Proyecta el código y verás llegar a tus estudiantes aquí.
board.begun:
  one: "{{.n}} empezó"
  other: "{{.n}} empezaron"
board.students: Estudiantes
board.finished: Terminaron
board.stuck: Con dificultades
board.revealed: Vieron solución
board.grid: Avance de cada estudiante
board.student: Estudiante
board.step: P{{.number}}
board.exercise: E{{.number}}
board.obstacle: Qué le impide avanzar
board.done_by: Lo hicieron
board.sign_done: hecho
board.sign_stuck: intentado, aún sin resolver
board.sign_revealed: vio la solución
board.refused: "Rechazo: {{.what}}"
board.refused_unknown: Su última operación fue rechazada.
board.unmet: "Falta: {{.goal}}"
board.predictions: "Predicciones: primeras respuestas"
board.right: correcta
board.answered: "Respuestas: {{.answers}} de {{.size}}"
board.project: Proyectar sin nombres
board.question: Predicción {{.number}} de {{.total}}
board.show_answer: Mostrar la respuesta
board.hide_answer: Ocultar la respuesta
board.previous: Anterior
board.next: Siguiente
board.leave_projection: Volver al panel (muestra nombres)
board.refusals: Rechazos más comunes
board.in_lesson: En los ejercicios de esta lección
board.in_lab: En el laboratorio
board.no_refusals: Ninguno por ahora.
board.times:
  one: "{{.n}} vez"
  other: "{{.n}} veces"
board.example: "Por ejemplo: {{.what}}"
board.written: "Respuestas escritas: {{.title}}"
board.no_written: Nadie ha respondido todavía.

member.joined: Se unió el {{.when}}
member.left: salió
member.left_at: Salió de la clase el {{.when}}. Conservas el avance y las notas que tenía entonces, pero ya no ves sus tablas ni lo que haga después.
member.work: Su trabajo
member.work_lead: Cada registro se abre como una copia en tu laboratorio. Lo que hagas allí no cambia su trabajo.
member.steps: Pasos de la lección
member.ops:
  one: "{{.n}} operación"
  other: "{{.n}} operaciones"
member.open: Abrir una copia
member.resume: Código para continuar
member.resume_lead: Si perdió su navegador o cambió de equipo, con este código recupera su trabajo y su lugar en la clase. Dáselo solo a esta persona.
member.resume_make: Generar un código
member.remove: Quitar de la clase
member.remove_lead: Conserva su trabajo, pero tú dejas de verlo. Podrá volver a unirse mientras la inscripción siga abierta.
member.no_work: Aún no ha ejecutado nada en las lecciones de esta clase.

problem.no_key.title: Hace falta la clave de docente.
problem.no_key.text: "Inicia sesión, o envía el encabezado `Authorization: Bearer CLAVE`."
problem.wrong_key.title: Esa no es la clave.
problem.wrong_key.text: Revísala e inténtalo de nuevo; distingue mayúsculas y minúsculas.
problem.no_such_class.title: No hay ninguna clase con ese código.
problem.no_such_class.text: Revisa que esté bien escrito; no importan las mayúsculas, los espacios ni los guiones.
problem.no_such_member.title: Esa persona ya no está en la clase.
problem.no_such_member.text: Borró sus datos, o la quitaste.
problem.out_of_reach.title: Esta persona salió de tu clase, o también figura en la de otro docente.
problem.out_of_reach.text: Solo quien administra el servidor puede darle un código, cerrar sus sesiones o unir sus registros.
problem.id_given.title: No puedes cambiar tu identificador.
problem.id_given.text: Viene de tu docente o de su lista. Si está mal, pídele que lo corrija.
problem.class_closed.title: La inscripción de esa clase está cerrada.
problem.class_closed.text: "Pídele a tu docente que la reabra. Mientras tanto puedes hacer las lecciones: tu avance se conserva."
problem.class_full.title: Esa clase está llena.
problem.class_full.text: El límite de estudiantes es {{.limit}}. Avísale a tu docente.
problem.name_missing.title: Falta el nombre.
problem.name_missing.text: Escribe al menos un carácter visible.
problem.name_length.title: El nombre es demasiado largo.
problem.name_length.text: Puede tener hasta {{.limit}} caracteres.
problem.name_characters.title: El nombre tiene caracteres de control.
problem.name_characters.text: Suelen ser invisibles y llegar al pegar texto. Escríbelo a mano, en una sola línea.
problem.no_lessons.title: No elegiste ninguna lección.
problem.no_lessons.text: Marca al menos una.
problem.unknown_lesson.title: No existe la lección `{{.id}}`.
problem.unknown_lesson.text: Elige entre las que tiene este servidor.
joining.new_name: Escribiste «{{.name}}», pero este navegador guarda el avance de {{.known}}. Si eres otra persona, usa el botón de arriba.
joining.same_person: "Soy {{.name}}: usar este nombre"
joining.namesake: "En esta clase ya hay alguien con el nombre «{{.name}}». Si eres tú, no te unas otra vez: recupera ese avance."
joining.namesake_confirm: Soy otra persona con el mismo nombre
member.sessions: Sus sesiones
member.sessions_lead: Si dejó su sesión abierta en otro equipo, ciérralas todas. No se borra nada, y recibirás un código para que vuelva a entrar.
member.end_sessions: Cerrar todas sus sesiones
member.sessions_ended: Sus sesiones se cerraron. Dale este código para que vuelva a entrar.
