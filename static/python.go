package static

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// The assets that run Python in a browser.
const (
	// Pyodide is the entry module of CPython for WebAssembly.
	Pyodide = "third_party/pyodide/pyodide.mjs"
	// timeZones is the package tzdata, which Python's zoneinfo reads.
	timeZones = "third_party/pyodide/tzdata.zip"
	// PythonWorker is the module that starts Pyodide in a worker.
	PythonWorker = "python/worker.js"
	// pythonLibraries holds the packages in the folders of python/.
	pythonLibraries = "python/libraries.zip"
)

// PythonSize measures the files of Pyodide, which are nearly all that Python takes.
type PythonSize struct {
	// Download counts them compressed. Unpacked counts the two large ones as the
	// worker reads them, which is what its progress is measured by.
	Download, Unpacked int64
}

// Python returns the size of Python.
func Python() PythonSize { return pythonSize() }

var pythonSize = sync.OnceValue(func() (size PythonSize) {
	for name, found := range embedded() {
		if bundleOf(name) == bundleOf(Pyodide) && found.packed != nil {
			size.Download += int64(len(found.packed()))
		}
	}
	size.Unpacked = unpackedPython
	return size
})

// unpackedPython is the size of pyodide.asm.wasm and python_stdlib.zip. A test
// checks it, since measuring it would unpack them.
const unpackedPython = 9_597_892 + 2_545_550

// zipPython replaces the files of the Python packages with one archive. It stores
// them as they are, because the archive is compressed whole when it is served.
func zipPython(contents map[string][]byte) error {
	var data bytes.Buffer
	archive, found := zip.NewWriter(&data), false
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		inside, isPython := strings.CutPrefix(name, "python/")
		if !isPython || path.Dir(inside) == "." {
			continue
		}
		file, err := archive.CreateHeader(&zip.FileHeader{Name: inside})
		if err != nil {
			return err
		}
		if _, err := file.Write(contents[name]); err != nil {
			return err
		}
		found = true
		delete(contents, name)
	}
	err := archive.Close()
	if found {
		contents[pythonLibraries] = data.Bytes()
	}
	return err
}

// PythonLibraries returns the packages that a worker imports.
func PythonLibraries() (fs.FS, error) {
	data := mustFind(pythonLibraries).bodies[codingIdentity]()
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
}

// PythonTimeZones returns the archive that a worker puts on Python's path for zoneinfo.
func PythonTimeZones() []byte { return mustFind(timeZones).bodies[codingIdentity]() }

// PythonWorkerScript returns the text of PythonWorker.
func PythonWorkerScript() []byte { return mustFind(PythonWorker).bodies[codingIdentity]() }
