count.days:
  one: 1 día
  other: "{{.n}} días"
count.hours:
  one: 1 hora
  other: "{{.n}} horas"
count.minutes:
  one: 1 minuto
  other: "{{.n}} minutos"

me.title: Tu avance y tus datos
me.lead: "No hay cuentas: tu avance se guarda en el servidor y una cookie lo une a este navegador. Si no estás en una clase, se borra después de {{.life}} sin visitas."
me.other_device: Seguir en otro dispositivo
me.other_device_note: Pide un código aquí y escríbelo allá. Los dos dispositivos verán el mismo avance.
me.get_code: Pedir un código
me.have_code: Ya tengo un código
me.classes: Tus clases
me.classes_note: Quien dirige la clase ve tu nombre, tu avance, tus respuestas, tu código y tus operaciones.
me.member_as: como {{.name}}
me.leave: Salir de la clase
me.leave_warning: ¿Salir de «{{.class}}»? Dejarás de ver sus tareas, y lo que hagas después no contará para ellas. Tu docente conserva tu nombre y tus notas, y verá que saliste. Tú conservas tu trabajo, y podrás volver mientras la inscripción siga abierta.
me.leave_confirm: Sí, salir de la clase
me.shared: Si compartes este equipo
me.shared_note: Al cerrar la sesión, la siguiente persona empieza de cero, y no se borra nada. También se cierra en las guías que vinculaste en este navegador. Si una guía muestra otro avance arriba, ciérralo allí, en «Unirme a una clase».
me.sign_out_ask: Quiero cerrar mi sesión
me.sign_out_warning: Para volver a tu avance necesitarás un código. Pídelo arriba antes de salir o, si estás en una clase, a tu docente.
me.sign_out: Cerrar sesión
me.delete: Borrar tus datos
me.delete_note: Guardamos las operaciones que ejecutas, tus predicciones, tus respuestas escritas, tu código, tu catálogo, los enlaces que compartes y, si te unes a una clase, tu nombre, tu identificador, tus notas y los comentarios que recibas.
me.delete_ask: Quiero borrarlo todo
me.delete_warning: No se puede deshacer. También saldrás de tus clases, y los enlaces que compartiste dejarán de funcionar.
me.delete_confirm: Sí, borrar mis datos
me.deleted: "Se borró este avance, en todos los dispositivos y guías vinculados a él. Si una guía muestra arriba un avance que nunca vinculaste, ese sigue guardado: bórralo desde su enlace «Mis datos»."

resume.title: Continuar con un código
resume.lead: Escribe el código que pediste en tu otro dispositivo, o el que te dio quien dirige tu clase.
resume.code: Código
resume.how: Se escribe en `{{.link}}`. Sirve una sola vez y caduca en {{.life}}. Quien lo tenga entra a este avance, así que no lo publiques.
resume.has_progress: Este navegador ya tiene un avance propio. Si no lo unes, dejará de mostrarlo; para poder volver a él, primero pide su código.

problem.bad_resume_code.title: Ese código no sirve.
problem.bad_resume_code.text: Puede estar mal escrito, haberse usado o haber caducado. Revísalo o pide uno nuevo.
owner.named: Avance de {{.name}}
owner.unnamed: Avance sin nombre · {{.label}}
me.others: Si perdiste un dispositivo
me.others_note: Cierra tu sesión en todos los demás navegadores y anula tu último código. Aquí sigues dentro, y no se borra nada.
me.end_others: Cerrar las demás sesiones
me.others_ended: Las demás sesiones se cerraron.
resume.merge: "El avance de este navegador también es mío: unir los dos"
arrive.title: ¿Los dos avances son tuyos?
arrive.lead: La guía y este sitio guardan avances distintos. Si compartes el equipo, uno puede ser de otra persona.
arrive.frame: En la guía
arrive.browser: En este sitio
arrive.done:
  one: 1 actividad hecha
  other: "{{.n}} actividades hechas"
arrive.labs:
  one: 1 laboratorio
  other: "{{.n}} laboratorios"
arrive.merge: "Los dos son míos: unirlos"
arrive.merge_note: No se pierde nada, pero no se podrán separar después.
arrive.switch: Solo el de la guía es mío
arrive.switch_member: El avance de {{.name}} sigue en su clase, y su docente puede darle un código para recuperarlo.
arrive.switch_unnamed: Este navegador ya no podrá volver al otro avance.
arrive.stay: Solo el de este sitio es mío
problem.session_ended.title: Esta sesión se cerró.
problem.session_ended.text: No cambió nada. Recarga la página; para volver a tu avance, usa un código.
problem.other_session.title: Esta página se abrió con otra sesión.
problem.other_session.text: Desde entonces se cerró la sesión o entró otra persona en este navegador, así que no cambió nada. Recarga la página y mira arriba de quién es el avance.
problem.merge_needs_teacher.title: Solo tu docente puede unir estos dos avances.
problem.merge_needs_teacher.text: Los dos figuran en una misma clase, con nombres o identificadores distintos, o con una nota puesta a mano. Si los dos son tuyos, pídele que los una; mientras tanto, puedes continuar sin unirlos.
owner.here: Tu avance aquí
