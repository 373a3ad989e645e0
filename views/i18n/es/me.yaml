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
me.classes_note: Quien dirige la clase ve tu nombre, tu avance, tus respuestas y tus operaciones. Si sales, deja de verlos y tú los conservas.
me.member_as: como {{.name}}
me.leave: Salir de la clase
me.shared: Si compartes este equipo
me.shared_note: Al cerrar la sesión, la siguiente persona empieza de cero en este sitio, y no se borra nada. Las lecciones insertadas en una guía tienen su propia sesión, que se cierra allí, en «Unirme a una clase».
me.sign_out_ask: Quiero cerrar mi sesión
me.sign_out_warning: Para volver a tu avance necesitarás un código. Pídelo arriba antes de salir o, si estás en una clase, a tu docente.
me.sign_out: Cerrar sesión
me.delete: Borrar tus datos
me.delete_note: Guardamos las operaciones que ejecutas, tus predicciones, tus respuestas escritas, los enlaces que compartes y, si te unes a una clase, el nombre que elijas.
me.delete_ask: Quiero borrarlo todo
me.delete_warning: No se puede deshacer. También saldrás de tus clases, y los enlaces que compartiste dejarán de funcionar.
me.delete_confirm: Sí, borrar mis datos
me.deleted: Tus datos se borraron.

resume.title: Continuar con un código
resume.lead: Escribe el código que pediste en tu otro dispositivo, o el que te dio quien dirige tu clase.
resume.code: Código
resume.how: Se escribe en `{{.link}}`. Sirve una sola vez y caduca en {{.life}}. Quien lo tenga entra a este avance, así que no lo publiques.
resume.has_progress: Este navegador ya tiene un avance propio, y dejará de mostrarlo. Para poder volver a él, primero pide su código.

problem.bad_resume_code.title: Ese código no sirve.
problem.bad_resume_code.text: Puede estar mal escrito, haberse usado o haber caducado. Revísalo o pide uno nuevo.
