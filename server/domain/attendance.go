package domain

// Expected is a student on a class's roster. One of the fields may be empty.
type Expected struct{ StudentID, Name string }
