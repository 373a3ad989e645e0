package paths

const (
	// Embed is the author's page, and begins the path of every frame.
	Embed = "/embed"
	// EmbedScript is the script of the pages that hold frames.
	EmbedScript = "/embed.js"
	// HandOff is where a frame posts its token to open a tab. No lesson's id
	// begins with an underscore.
	HandOff = Embed + "/_open"
)
