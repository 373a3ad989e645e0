frame.open: Abrir en una pestaña nueva
frame.join: Unirme a una clase
frame.no_script: Sin JavaScript, aquí solo se puede leer el código. Para ejecutarlo, abre la página completa.
frame.forgetful: "Tu navegador no nos deja guardar datos: puedes perder tu avance al recargar o al cambiar de página."
frame.dormant: Ya trabajaste aquí. Tu warehouse se borró por inactividad, pero podemos reconstruirlo con lo que hiciste.
frame.wake: Continuar donde quedé
frame.diagram_waiting: El diagrama de «{{.title}}» se dibuja a partir de tus propios archivos.
frame.diagram_run: Ejecutar y ver el diagrama

problem.not_carried.title: No pudimos traer tu trabajo a esta pestaña.
problem.not_carried.text: "Tu navegador no guardó la cookie de este sitio, o pasó demasiado tiempo. Tu trabajo sigue en la página de la que vienes: continúa allí, o permite las cookies y vuelve a intentarlo."

embedder.title: Insertar en tu sitio
embedder.lead: Pon un paso, una lección o el laboratorio dentro de tu guía o de tu curso, o haz que tu propio código se pueda ejecutar allí. Cada lector trabaja en su propia tabla.
embedder.content: Qué quieres insertar
embedder.whole: "Toda la lección: {{.title}}"
embedder.view: Vista
embedder.view_full: Código y evidencia
embedder.view_diagram: Solo el diagrama
embedder.language: Idioma
embedder.theme: Tema
embedder.theme_auto: El del lector
embedder.theme_light: Claro
embedder.theme_dark: Oscuro
embedder.format: Dónde lo vas a pegar
embedder.format_html: HTML o Markdown
embedder.format_mdx: MDX
embedder.format_iframe: Moodle, o sin scripts
embedder.show: Mostrar
embedder.snippet: El fragmento
embedder.about_html: Basta con cargar `{{.script}}` una vez por página. Lo que va dentro del elemento solo se ve si Témpano no carga.
embedder.about_mdx: Agrega `{{.script}}` a los scripts de tu sitio, en su configuración. Lo que va dentro del elemento solo se ve si Témpano no carga.
embedder.about_iframe: No necesita `{{.script}}`, pero su altura es fija y no tiene contenido de respaldo.
embedder.preview: Vista previa
embedder.sample: "Salida de ejemplo, de una ejecución real:"
embedder.fallback_link: Abrir «{{.title}}» en Témpano
frame.link: Vincular con mi avance del sitio
frame.me: Mis datos
frame.not_me: No soy yo
embedder.lab_editor: Editor de Python del laboratorio
embedder.own_block: Un bloque de código de tu guía
embedder.own_block_about: Cambia el ejemplo por tu código, y carga `{{.script}}` una vez por página. Los bloques de una página comparten un warehouse que empieza vacío. Para usar el mismo en varias páginas, agrega `warehouse="un-nombre"`. Si Témpano no carga, tu bloque queda como estaba.
embedder.all_blocks: Todos los bloques de código de tu sitio
embedder.all_blocks_about: Pon esta línea en todas tus páginas, y cada bloque que coincida con el selector se podrá ejecutar. Si tu sitio solo acepta una dirección, como MkDocs, usa `{{.script}}?selector=.language-python`.

block.restart: Empezar de nuevo
block.restarted: El warehouse está vacío. Puedes empezar de nuevo desde el primer bloque.
block.earlier: Hay bloques anteriores en esta página que aún no ejecutaste. Este puede necesitar las tablas que ellos crean.
block.run_all: Ejecutar los anteriores y este
block.run_alone: Solo este
block.waiting: Esperando a que termine otro bloque…
block.running: "Ejecutando los bloques anteriores:"
block.failed: Un bloque anterior falló o no pudo ejecutarse, así que este no se ejecutó. Revisa su salida, más arriba, o pulsa Ejecutar para continuar.
block.repeated: Este bloque ya había escrito en el warehouse, y esta ejecución partió de ese resultado. Para verlo como en la guía, empieza de nuevo.
block.full: Ya tienes {{.limit}} warehouses de guías, que es el máximo. Para ejecutar aquí hay que borrar el que lleva más tiempo sin cambios. Tu laboratorio y tus lecciones no se tocan.
block.make_room: Borrarlo y ejecutar
problem.too_many_guides.title: Ya tienes {{.limit}} warehouses de guías, que es el máximo.
problem.too_many_guides.text: Pulsa Ejecutar otra vez para hacer espacio.
