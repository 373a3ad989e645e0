// Package scripts has only tests. They run students' scripts on the pyiceberg in
// static/python, in CPython against a real server, and beside real PyIceberg.
package scripts
