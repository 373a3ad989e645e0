launch.opening: Abriendo la actividad…
launch.new_tab: "Si no se abre aquí, tu navegador no deja que funcione dentro de esta página. Ábrela aparte: tu trabajo cuenta igual."
launch.registered: La plataforma quedó registrada
launch.registered_next: Témpano ya acepta a `{{.issuer}}`. Falta que actives la herramienta en la plataforma.
launch.preview: Vista de docente, sin nota
launch.class: Ver la clase
launch.ended: Tu trabajo sigue guardado. Para continuar, vuelve a abrir la actividad desde tu curso.
launch.come_back: No se borra nada. Para volver, abre la actividad desde tu curso.
launch.me_lead: Entraste desde la plataforma de tu curso. Abre la actividad allí, en cualquier dispositivo, y encontrarás tu trabajo. Tus notas se envían a esa plataforma.
launch.others_note: Si dejaste tu sesión abierta en otro equipo, ciérrala desde aquí. No se borra nada.
launch.delete_note: Las notas que ya se enviaron siguen en la plataforma. Si vuelves a resolver ejercicios, la nota nueva las reemplaza, aunque sea menor.

pick.title: Elige qué agregar al curso
pick.empty: Marca al menos una lección.
pick.exercises:
  one: "{{.n}} ejercicio"
  other: "{{.n}} ejercicios"
pick.no_exercises: sin ejercicios, no lleva nota
pick.ungraded: Solo para practicar, sin nota
pick.add: Agregar al curso
pick.returning: Volviendo al curso…

homework.no_due: Sin fecha de entrega
platform_class.tag: Curso de una plataforma
platform_class.empty: Aún no ha entrado nadie.
platform_class.entry: Tus estudiantes entran desde la plataforma. Aparecen aquí al abrir una actividad.
platform_class.sign_in: Si tu curso está en Moodle, Canvas u otra plataforma, no necesitas clave. Abre allí una actividad de Témpano.
platform_class.assignments: Agrega en la plataforma una actividad de Témpano con nota. Aparecerá aquí en cuanto alguien la abra.
platform_class.own_assignment: Las notas de una tarea creada aquí no se envían a la plataforma. Para que se envíen, agrega la actividad allí.
platform_class.sessions_lead: Si dejó su sesión abierta en otro equipo, ciérralas todas. No se borra nada, y volverá a entrar desde la plataforma.
platform_class.sessions_ended: Sus sesiones se cerraron. Volverá a entrar desde la plataforma.
platform_roster.none: La plataforma no ofrece su lista de estudiantes, así que solo ves a quienes ya entraron.
platform_roster.reading: Estamos pidiendo la lista a la plataforma. Recarga la página en unos segundos.
platform_roster.read: Lista leída de la plataforma el {{.when}}
platform_roster.failed: No se pudo leer la lista de estudiantes.
platform_roster.reread: Volver a leer la lista

unsent.title: Envío a la plataforma
unsent.none: No hay notas pendientes de envío.
unsent.count:
  one: "{{.n}} nota aún no llega a la plataforma."
  other: "{{.n}} notas aún no llegan a la plataforma."
unsent.waiting: Espera su turno.
unsent.next_try: "Próximo intento: {{.when}}"
unsent.resend: Enviar de nuevo
unsent.resend_all: Enviar de nuevo todas las notas
unsent.resend_note: Una nota enviada de nuevo puede reemplazar la que alguien haya cambiado en la plataforma.
platform_failure.unreachable: La plataforma no responde.
platform_failure.busy: La plataforma pidió esperar.
platform_failure.broken: La plataforma tuvo un error.
platform_failure.denied: La plataforma no le da acceso a Témpano. Pide a quien la administra que active los servicios de notas y de lista para esta herramienta, y que revise su URL de claves.
platform_failure.refused: La plataforma lo rechazó. Comprueba que la actividad existe y está publicada, que la persona sigue en el curso y que nadie cambió su nota allí.
platform_failure.foreign_address: No se envió nada, porque esta dirección no está registrada. Si es de tu plataforma, pide a quien administra Témpano que la agregue en «Otras direcciones».
platform_failure.removed: La plataforma ya no está registrada en este servidor.
platform_failure.too_long: El curso tiene más estudiantes de los que este servidor admite en una clase.

platforms.link: Moodle, Canvas y otras plataformas
platforms.title: Plataformas
platforms.lead: Conecta Témpano con Moodle, Canvas u otra plataforma con LTI 1.3. Tus estudiantes entrarán desde su curso, y sus notas llegarán solas al libro de calificaciones.
platforms.needs_https: La plataforma necesita direcciones públicas con HTTPS, y las de esta página no cumplen ese requisito. Inicia Témpano con `--domain`, o con `--base-url` si está detrás de un proxy.
platforms.refusals: Últimos intentos rechazados
platforms.refusals_lead: Un sitio sin registrar no puede mostrar Témpano dentro de sus páginas, así que ahí solo se ve un recuadro vacío. Cualquiera puede causar estos avisos. Registra solo direcciones que sepas que son de tu plataforma.
platforms.registered: Registradas
platforms.add: Registrar una plataforma
platforms.paste: Pega esta dirección en la plataforma, o envíasela a quien la administra. Sirve una sola vez y caduca en siete días como máximo. No la publiques.
platforms.register_url: URL de registro
platforms.in_moodle: "En Moodle: Administración del sitio › Extensiones › Herramienta externa › Gestionar herramientas › Añadir LTI Advantage. Después, activa la herramienta."
platforms.in_canvas: "En Canvas: Administrador › Claves de desarrollador › Registro LTI. Después, activa la clave e instala la aplicación con su Client ID."
platforms.by_hand: Registrar a mano
platforms.to_platform: 1. Copia esto en la plataforma
platforms.launch_url: URL de la herramienta, de redirección y de selección de contenido
platforms.login_url: URL de inicio de sesión (OpenID Connect)
platforms.keys_url: URL de claves públicas (JWKS)
platforms.parameters: Parámetros personalizados, para la fecha de entrega
platforms.services: Activa también la selección de contenido (deep linking), las notas (AGS), la lista de estudiantes (NRPS) y el envío del nombre. El correo no hace falta.
platforms.from_platform: 2. Copia aquí lo que te da la plataforma
platforms.register: Registrar
platforms.change: Cambiar o quitar
platforms.delete: Quitar la plataforma
platforms.delete_lead: Si la quitas, nadie podrá entrar desde ella y no recibirá más notas. Las clases, el trabajo y las notas se quedan aquí.
platforms.key: Reemplazar la clave de firma
platforms.key_lead: Témpano firma con una clave que va en las copias de seguridad. Reemplázala si alguien más obtuvo una copia. Las plataformas encuentran la nueva en la misma URL.
platforms.key_replaced: La clave de firma se reemplazó. Haz una copia de seguridad nueva.
platform_field.issuer: Emisor
platform_field.issuer_hint: issuer; en Moodle, «ID de plataforma»
platform_field.client_id: ID de cliente
platform_field.client_id_hint: client_id
platform_field.deployment_id: ID de despliegue
platform_field.deployment_id_hint: deployment_id; separa varios con espacios
platform_field.auth_url: URL de autenticación
platform_field.auth_url_hint: auth_url
platform_field.token_url: URL del token de acceso
platform_field.token_url_hint: token_url
platform_field.jwks_url: URL de las claves públicas de la plataforma
platform_field.jwks_url_hint: jwks_url
platform_field.sites: Otras direcciones
platform_field.sites_hint: sites; donde se abren los cursos, si no es una de las anteriores, como https://escuela.instructure.com

problem.withheld_undated.title: La solución aún no se puede ver.
problem.withheld_undated.text: Esto es parte de una tarea. Sus respuestas estarán ocultas hasta que tu docente las muestre.
problem.launched_role.title: Tu rol en el último curso que abriste no permite hacer eso.
problem.launched_role.text: Para ver otra clase, abre una actividad de ese curso. Si tienes una clave, cierra la sesión y entra con ella.
problem.bad_platform.title: El campo `{{.field}}` falta o no es válido.
problem.bad_platform.text: Cópialo entero de la plataforma. Una dirección debe empezar con `https://`, salvo en esta misma máquina.
problem.platform_taken.title: Otro registro ya tiene ese emisor y ese ID de cliente.
problem.platform_taken.text: Cambia ese registro, o quítalo primero.
problem.from_platform.title: Quien entra desde una plataforma no usa códigos ni une su avance con otro.
problem.from_platform.text: Para encontrar su trabajo en cualquier dispositivo, basta con abrir la actividad desde el curso.
problem.lti_incomplete.title: Faltan datos de la plataforma.
problem.lti_incomplete.text: No llegó `{{.value}}`, o no se pudo leer. Abre la actividad desde un curso, con tu sesión iniciada. Si sigue igual, quien administra la plataforma debe comprobar que la herramienta usa LTI 1.3 y las direcciones de la página «Plataformas» de Témpano.
problem.lti_unknown_platform.title: Esta plataforma no está registrada en Témpano.
problem.lti_unknown_platform.text: "Quien administra Témpano debe registrarla en la página «Plataformas», exactamente con estos datos: `{{.value}}`."
problem.lti_unknown_site.title: Esta dirección de la plataforma no está registrada.
problem.lti_unknown_site.text: Si `{{.value}}` es de tu plataforma, quien administra Témpano debe agregarla en la página «Plataformas», en «Otras direcciones».
problem.lti_declined.title: La plataforma no confirmó quién eres.
problem.lti_declined.text: Respondió `{{.value}}`. Inicia sesión en ella y abre la actividad de nuevo. Si sigue igual, quien la administra debe revisar la URL de redirección de la herramienta.
problem.lti_state.title: Este acceso caducó, o no empezó aquí.
problem.lti_state.text: Vuelve al curso, recarga la página y abre la actividad de nuevo.
problem.lti_other_browser.title: No pudimos comprobar que el acceso empezó en este navegador.
problem.lti_other_browser.text: Puede que bloquee las cookies dentro de otras páginas. Prueba en una pestaña nueva. Si tampoco funciona, pide a tu docente que la actividad se abra en una ventana nueva.
problem.lti_algorithm.title: El acceso viene firmado de una forma que no aceptamos.
problem.lti_algorithm.text: Usa `{{.value}}`, y LTI 1.3 exige `RS256`. Avisa a quien administra la plataforma.
problem.lti_keys.title: No pudimos leer las claves de la plataforma.
problem.lti_keys.text: "Inténtalo de nuevo en un minuto. Si sigue igual, quien administra Témpano debe revisar esta dirección en la página «Plataformas»: `{{.value}}`."
problem.lti_signature.title: La firma del acceso no es de la plataforma registrada.
problem.lti_signature.text: No coincide con ninguna clave de `{{.value}}`. Quien administra Témpano debe comprobar, en la página «Plataformas», que esa es la URL de claves de la plataforma.
problem.lti_issuer.title: El acceso viene de otro emisor.
problem.lti_issuer.text: Dice venir de `{{.value}}`. Quien administra Témpano debe compararlo con el emisor que figura en la página «Plataformas».
problem.lti_audience.title: El acceso es para otra herramienta.
problem.lti_audience.text: Va dirigido a `{{.value}}`. Quien administra Témpano debe compararlo con el ID de cliente que figura en la página «Plataformas».
problem.lti_deployment.title: Esta instalación de la herramienta no está registrada.
problem.lti_deployment.text: Quien administra Témpano debe agregar el ID de despliegue `{{.value}}` a la plataforma, en la página «Plataformas».
problem.lti_nonce.title: La respuesta de la plataforma es de otro acceso.
problem.lti_nonce.text: Vuelve al curso, recarga la página y abre la actividad de nuevo. Si sigue igual, avisa a quien administra la plataforma.
problem.lti_expired.title: El acceso caducó.
problem.lti_expired.text: Abre la actividad de nuevo desde el curso. Si sigue igual, el reloj de la plataforma o el de este servidor está mal. El de este servidor marca `{{.value}}` UTC.
problem.lti_replayed.title: Este acceso ya se usó.
problem.lti_replayed.text: Cada uno sirve una sola vez. Vuelve al curso, recarga la página y abre la actividad de nuevo.
problem.lti_unsupported.title: Témpano no atiende este tipo de solicitud.
problem.lti_unsupported.text: La plataforma pidió `{{.value}}`. Agrega Témpano como una actividad o una tarea del curso, con LTI 1.3.
problem.lti_unknown_lesson.title: Este servidor no tiene esa lección.
problem.lti_unknown_lesson.text: El enlace pide `{{.value}}`. Tu docente debe editar la actividad y volver a elegir su contenido.
problem.lti_no_lesson.title: Esta actividad lleva nota, pero no tiene lección.
problem.lti_no_lesson.text: Tu docente debe editarla y elegir su contenido, o darle un parámetro personalizado como `lesson=add-column`.
problem.lti_student_picks.title: Solo el equipo docente puede elegir lecciones.
problem.lti_student_picks.text: La plataforma dice que eres estudiante de este curso. Si estás viendo el curso como estudiante, vuelve a tu rol.
problem.lti_invitation.title: Esta URL de registro ya se usó o caducó.
problem.lti_invitation.text: Pide una nueva a quien administra Témpano. Está en su página «Plataformas».
problem.lti_not_registered.title: No se pudo completar el registro.
problem.lti_not_registered.text: El motivo fue `{{.value}}`. Inténtalo de nuevo con la misma URL, o usa «Registrar a mano» en la página «Plataformas» de Témpano.
