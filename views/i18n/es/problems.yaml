problem.not_found.title: Esta página no existe.
problem.not_found.text: Puede que el enlace esté incompleto o que la lección haya cambiado de nombre.
problem.method.title: Esta dirección no se abre así.
problem.method.text: Vuelve a la página y usa sus botones.
problem.bad_request.title: La solicitud llegó incompleta o no corresponde a esta página.
problem.bad_request.text: No cambió nada. Recarga la página y vuelve a intentarlo.
problem.bad_session.title: La sesión no es válida.
problem.bad_session.text: El encabezado `X-Tempano-Session` debe tener 32 dígitos hexadecimales.
problem.cross_site.title: La solicitud vino de otro sitio y no se aceptó.
problem.cross_site.text: No cambió nada. Abre Témpano y usa sus botones.
problem.too_large.title: El envío pasa del límite de {{.limit}} de este sitio.
problem.too_large.text: No cambió nada. Divídelo en partes más pequeñas.
problem.out_of_order.title: Este paso necesita los anteriores.
problem.out_of_order.text: Primero va el paso {{.number}}, «{{.title}}».
problem.no_cookies.title: Este paso necesita los anteriores.
problem.no_cookies.text: "Primero va el paso {{.number}}, «{{.title}}». Si ya lo ejecutaste, tu navegador no guardó la cookie de este sitio: permítela para conservar tu avance."
problem.gone.title: Eso ya no está en tu warehouse.
problem.gone.text: Se deshizo, o el warehouse caducó y se reconstruyó con otros nombres de archivo. Recarga la página para ver tu trabajo como está ahora.
problem.answer_length.title: La respuesta debe tener entre 1 y {{.limit}} caracteres.
problem.answer_length.text: Dos o tres oraciones bastan.
problem.disk_full.title: El disco del servidor está lleno.
problem.disk_full.text: Lo que ya habías hecho sigue guardado. Inténtalo de nuevo en un momento y, si sigue igual, avisa a quien administra el sitio.
problem.fault.title: Algo falló en el servidor.
problem.fault.text: "No fue por ti, y lo que ya habías hecho sigue guardado. Vuelve a intentarlo: nada se ejecuta dos veces."
problem.offline.title: No hay conexión con el servidor.
problem.offline.text: "Revisa tu conexión y reintenta: nada se ejecuta dos veces."
problem.busy.title: El servidor está ocupado.
problem.busy.retrying: Lo volveremos a intentar en unos segundos; no tienes que hacer nada.
problem.busy.text: No cambió nada. Vuelve a intentarlo en unos segundos.
problem.too_slow.title: El envío tardó demasiado en llegar.
problem.too_slow.text: No cambió nada. Revisa tu conexión y vuelve a intentarlo.
problem.no_room_in_class.title: El servidor llegó a su límite de espacio y no puede guardar más.
problem.no_room_in_class.text: Lo que ya habías hecho sigue guardado. Si cargaste muchas filas, deshaz esa operación; si no, avisa a tu docente.
problem.no_room.title: El servidor llegó a su límite de espacio para quienes no están en una clase.
problem.no_room.text: Lo que ya habías hecho sigue guardado. Únete a tu clase con su código, o avisa a quien administra el sitio.

refused.why: "Por qué:"
refused.fix: "Qué hacer:"
refused.engine: Lo que respondió iceberg-go
refused.code: Código
