// Package scripts has only tests. They run students' scripts on the pyiceberg in
// static/python, in CPython against a real server, and beside real PyIceberg.
//
// To offer another method, write it in static/python and add a case to testdata/*.txt.
package scripts
