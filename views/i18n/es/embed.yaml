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
embedder.lead: Pon un paso, una lección o el laboratorio dentro de tu guía o de tu curso. Cada lector trabaja en su propia tabla.
embedder.content: Lección o paso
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
