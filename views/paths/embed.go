package paths

const (
	// Embed is the author's page, and begins the path of every frame.
	Embed = "/embed"
	// EmbedScript is the script of the pages that hold frames.
	EmbedScript = "/embed.js"
	// HandOff is where a frame posts its token to open a tab. No lesson's id
	// begins with an underscore.
	HandOff = Embed + "/_open"
	// EmbedBlock is the frame of a guide's code block, with its language after it.
	EmbedBlock = Embed + "/_code"
	// BlockWorker runs those blocks. Being under Embed, it reads no cookie.
	BlockWorker = EmbedBlock + "/worker.js"
	// BlockCall takes that worker's calls.
	BlockCall = EmbedBlock + "/call"
)

// Guide returns the path of the workspace that a guide's code blocks share. The
// underscore leaves /guide free to be a host's base URL.
func Guide(id string) string { return "/_guide/" + id }
