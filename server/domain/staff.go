package domain

// Role is what kind of staff a person is. The names are stored.
type Role string

// The roles.
const (
	Owner     Role = "owner"
	Teacher   Role = "teacher"
	Assistant Role = "assistant"
)

// Staff is a person who runs classes. The owner has no ID, name or classes.
type Staff struct {
	ID, Name string
	Role     Role
	// Classes holds the codes of the classes that they are on.
	Classes []string
	// FromPlatform is true of one whose role a learning platform gave, in one class alone.
	FromPlatform bool
}
